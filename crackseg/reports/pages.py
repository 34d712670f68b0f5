"""HTML from templates. Every value is escaped."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


def render(template: str, **values: Any) -> str:
    loader = PackageLoader("crackseg.reports")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return templates.get_template(template).render(values)
