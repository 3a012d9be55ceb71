"""A player who takes the first thing offered, and counts what that costs."""


def play_first_offers(player, people, bots, seed, **options):
    """Returns the keys of each of the people's turns, and each message about the others' turns."""
    player.start("doolhof", people, bots, seed, options)
    keys, others = {}, []
    while not player.over:
        state, history = player.state, player.shell.announcer.history.messages
        history.clear()
        if player.table.match.bot_to_act:
            player.listen()
        else:
            player.press("space")
            if state.starter is not None:
                keys[state.turns] = keys.get(state.turns, 0) + 1
        if state.starter is not None and (len(people) > 1 or state.turn >= len(people)):
            others += [message.text for message in history][:1]
    return list(keys.values()), others
