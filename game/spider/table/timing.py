"""Every duration on the table, in milliseconds at normal speed."""

MOVE = 160
QUICKEST_MOVE = 70
IN_TURN = 1600  # several moves together, unless that makes each too quick
TURN = 200
TURN_DELAY = 60
DEAL = 210
DEAL_STAGGER = 42
OPENING = 220
OPENING_STAGGER = 13
HOME = 280
HOME_STAGGER = 34
SHAKE = 320
NUDGE = 260
WIN = 300
WIN_STAGGER = 34

PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.55}
