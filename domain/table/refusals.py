from enum import Enum


class ErrorCode(Enum):
    """A reason to refuse: its name is the stable code, its value the explanation."""


class Refusal(Exception):
    def __init__(self, code: ErrorCode, more: str = "") -> None:
        super().__init__(f"{code.value} {more}".strip())
        self.code, self.more = code, more


class TableRule(ErrorCode):
    host_only = "Only the host may do that."
    not_yours = "That takes the seat concerned or, for most things, the host."
    seat_not_found = "There is no such seat at this table."
    event_not_found = "There is no event with that seq."
    not_in_lobby = "That can only be done in the lobby, before the game starts."
    table_full = "Every seat at this table is taken."
    not_enough_players = "The game needs more players."
    bad_order = "The order must name every seat once."
    host_stays = "The host cannot leave, or hand their seat to a bot, until another player is the host."
    not_started = "The game has not started."
    session_over = "The session is over."
    wrong_game = "That command belongs to another game."
    wrong_step = "That command does not belong to this step."
    not_your_turn = "That move is another seat's."
    already_done = "You have already made that move."
    no_such_words = "That event has no such words."
    is_amendment = "That event is an amendment: name the event that it amends."
    words_stand = "Until the session is over, a closed secret cannot be changed, and a Fact can only be corrected."
    nothing_to_retract = "Nothing is left to erase there."
    nothing_to_replace = "None of the words that you may change holds exactly that text."
    vetoed = "A player has vetoed publication, so the session stays private until they lift their veto."
    session_full = "The session is full. It can still be abandoned, made private, or have words retracted."
    not_your_move = "The latest move is not yours, and a take-back reaches only over moves of bots that do not stand."
    move_stands = "That move stands: it used chance, showed something hidden, began a phase or declared a Fact."
    bot_playing = "A bot is playing your seat. Take the seat back first."
    seat_is_bot = "A bot is playing that seat."
    no_bot_here = "No bot is playing your seat."
    already_host = "That seat is already the host."
    not_over = "That can only be done once the session is finished or abandoned."
    not_speech = "Only what the story tells as someone's speech can be given another voice."
    not_a_story_line = "Only a line said in the story can be moved."
    is_picture = "A picture and its words cannot be amended. Set it again, or erase it."
    bad_picture = "That file cannot be used as a picture."
    too_many_pictures = "The session has no room for another picture. Erase one first."
    story_locked = "The host has locked the story. You can still chat, erase your own words, and veto publication."
