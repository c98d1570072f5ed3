"""What leaves the device as text: backups and result links. Start with backup.py."""
