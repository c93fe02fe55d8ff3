"""Card text (light Markdown and LaTeX) made fit for a terminal."""
