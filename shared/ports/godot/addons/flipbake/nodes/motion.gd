@tool
extends RefCounted
## Keeps a sprite's motion until the game takes it.
##
## A turn lasts until both a physics frame and a drawn frame have passed, so a game that takes on
## either kind comes at least once in two turns. Anything older was not wanted. Only a step can end
## a turn, so a pause drops nothing. Once a game has let motion go, only the last step's is kept.

const _TURNS_KEPT := 2

## Read-only.
var is_wanted := true

var _this_turn := Vector2.ZERO
var _last_turn := Vector2.ZERO
var _turns_untaken := 0
var _physics_frame := -1
var _process_frame := -1


## While motion is wanted, call it for every step, even one that goes nowhere. Returns whether
## it is still wanted.
func add(distance: Vector2) -> bool:
	var physics_frame := Engine.get_physics_frames()
	var process_frame := Engine.get_process_frames()
	if physics_frame != _physics_frame and process_frame != _process_frame:
		_physics_frame = physics_frame
		_process_frame = process_frame
		_last_turn = _this_turn
		_this_turn = Vector2.ZERO
		_turns_untaken += 1
		is_wanted = _turns_untaken <= _TURNS_KEPT
	if not is_wanted:
		_last_turn = Vector2.ZERO
		_this_turn = Vector2.ZERO
	_this_turn += distance
	return is_wanted


## For a new animation, whose motion may be wanted although the last one's was not.
func expect_taking() -> void:
	_turns_untaken = 0
	is_wanted = true


func take() -> Vector2:
	var distance := _last_turn + _this_turn
	_last_turn = Vector2.ZERO
	_this_turn = Vector2.ZERO
	_turns_untaken = 0
	is_wanted = true
	return distance
