"""Reads handouts back."""

import re
from xml.etree import ElementTree


def svg_words(path):
    root = ElementTree.parse(path).getroot()
    return [node.text for node in root.iterfind(".//{*}text")]


def page_sizes(path):
    """In whole points."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", path.read_bytes())
    return [(round(float(width)), round(float(height))) for width, height in boxes]
