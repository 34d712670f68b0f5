"""Arguments in, text out. Each command imports its work when it runs, so --help is instant."""
