"""Who takes which role when a battle begins."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from misjump.campaign.campaign import Campaign, Edit
from misjump.rules.character import Character
from misjump.rules.combat.board import odds_at
from misjump.rules.combat.moves import assignment_for
from misjump.rules.combat.rooms import CO_PILOT, PILOT, SOLE_ROLES, posts_refusal
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.posts import BattleRoles, Post
from misjump.rules.ship import Role, Ship, System

_ENGINEER = Post(Role.ENGINEER, System.M_DRIVE.value)


def set_battle_roles(campaign: Campaign, roles: BattleRoles) -> Edit:
    """A battle that is being fought keeps its own."""
    kept = {name: posts for name, posts in roles.items() if posts and campaign.character(name)}
    return Edit("Change the battle roles", replace(campaign, battle_roles=kept))


def roles_for_battle(rules: CombatRules, campaign: Campaign) -> BattleRoles:
    """A crew that has been given no roles takes the best, rather than sit a battle out."""
    if campaign.ship is None or any(campaign.battle_roles.values()):
        return campaign.battle_roles
    return best_roles(rules, campaign.ship, campaign.crew)


def workable_roles(ship: Ship, crew: Iterable[Character], roles: BattleRoles) -> BattleRoles:
    """Without the posts that this ship lacks or that cannot be held together, or by two."""
    workable: dict[str, tuple[Post, ...]] = {}
    taken: set[Post] = set()
    for one in sorted(crew, key=lambda each: each.sits_out_battle):
        held: tuple[Post, ...] = ()
        for post in assignment_for(roles.get(one.name, ())).posts:
            if post not in taken and not posts_refusal(ship, (*held, post)):
                held += (post,)
        taken.update(post for post in held if post.role in SOLE_ROLES)
        if held:
            workable[one.name] = held
    return workable


def best_roles(rules: CombatRules, ship: Ship, crew: Sequence[Character]) -> BattleRoles:
    """One post each, for the greatest total of DMs weighted by how much each post matters."""
    fit = [one for one in crew if one.is_fit_for_duty]
    posts = _posts(ship)
    import networkx as nx  # Here, or every start would wait a fifth of a second for it.

    pairs: nx.Graph[str | Post] = nx.Graph()
    for one, (post, weight) in product(fit, posts.items()):
        # Counted from below the worst DM, so that a post that matters is filled before another.
        pairs.add_edge(one.name, post, weight=weight * (_dm(rules, ship, one, post) + 7))
    matched = {
        each: other for pair in nx.max_weight_matching(pairs) for each, other in (pair, pair[::-1])
    }
    roles = {}
    for one in fit:
        spare = max((_ENGINEER, Post(Role.MEDIC)), key=lambda post: _dm(rules, ship, one, post))
        own = matched.get(one.name)
        roles[one.name] = (own if isinstance(own, Post) else spare,)
    return roles


def _posts(ship: Ship) -> dict[Post, int]:
    """Each with its weight. Without a Pilot the ship cannot move at all."""
    return {
        PILOT: 16,
        **{Post(Role.GUNNER, mount.name): 8 for mount in ship.mounts if mount.weapons},
        _ENGINEER: 6,
        Post(Role.SENSORS): 5,
        Post(Role.CAPTAIN): 4,
        CO_PILOT: 4,
        Post(Role.MEDIC): 4,
    }


def _dm(rules: CombatRules, ship: Ship, character: Character, post: Post) -> int:
    return max(odds.dm for odds in odds_at(rules, ship, character, post).values())
