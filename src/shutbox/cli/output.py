"""Printing."""

import json

import click


def print_json(value: object) -> None:
    click.echo(json.dumps(value))
