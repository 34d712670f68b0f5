from crackseg.cli.main import script

raise SystemExit(script())
