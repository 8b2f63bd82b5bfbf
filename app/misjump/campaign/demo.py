"""The campaign that a first start shows."""

from misjump.campaign.campaign import Campaign
from misjump.campaign.format.document import read_campaign
from misjump.files.bundled import bundled
from misjump.files.yamlfile import read_yaml


def demo_campaign() -> Campaign:
    path = bundled("resources", "demo.yaml")
    return read_campaign(read_yaml(path), path.parent)
