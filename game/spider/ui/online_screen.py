"""The name under which `screens.py` lists the online screens."""

from .online.service import Service

OnlineScreen = Service
