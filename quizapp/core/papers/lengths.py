"""How long an exam or a worksheet may be. Apart from them, so that `--help` loads neither."""

USUAL_QUESTIONS = 10
MAX_QUESTIONS = 500
MAX_MINUTES = 24 * 60
