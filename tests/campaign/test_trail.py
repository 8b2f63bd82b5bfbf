from dataclasses import replace
from itertools import product

from misjump.campaign.voyage import Trail, trail
from tests.campaign.storage.played import played_campaign


def test_a_trail_brought_up_to_date_is_the_trail_worked_out_afresh():
    campaign = played_campaign(6)
    log = campaign.log
    remark = replace(log[0], jump=None)
    logs = [(), log[:3], log, (*log, remark), log[:2] + log[3:], (*log[:2], remark, *log[3:])]
    campaigns = [replace(campaign, log=each) for each in logs]
    campaigns.append(replace(campaign, aboard="Another ship"))
    assert len({trail(each) for each in campaigns}) >= 4
    for before, after in product(campaigns, repeat=2):
        followed = Trail()
        followed.follow(before)
        assert followed.follow(after) == trail(after)
