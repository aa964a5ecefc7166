@tool
extends RefCounted
## Steps all the sprites of one kind of frame, at its start. It wakes only those that are due.
##
## A sleeper waits in a ring of slots, each of which stands for 1 ms. One that is due after a whole
## lap or more is asked too early, and stays where it is.

const Pace := preload("pace.gd")
const Stepper := preload("stepper.gd")
const Ticks := preload("../player/ticks.gd")

const NO_SLOT := -1
const SLOT_BITS := 9
const LAST_SLOT := 1023

## The number of the latest step, and the time after it, in ticks.
var step := 0
var now := 0.0

var _ms := 0.0
var _own_pace := Pace.new(1.0, 0, 0.0)
var _paces := {}
var _slots: Array[Array] = []
var _awake := []


func _init(frame_started: Signal, get_delta: Callable) -> void:
	_slots.resize(LAST_SLOT + 1)
	frame_started.connect(_on_frame_started.bind(get_delta))


## The tree keeps its two clocks.
static func of(tree: SceneTree, is_physics: bool) -> RefCounted:
	var key := &"_flipbake_physics_clock" if is_physics else &"_flipbake_idle_clock"
	if not tree.has_meta(key):
		var root := tree.root
		if is_physics:
			tree.set_meta(key, new(tree.physics_frame, root.get_physics_process_delta_time))
		else:
			tree.set_meta(key, new(tree.process_frame, root.get_process_delta_time))
	return tree.get_meta(key)


## Calls [code]step[/code] of a stepper or a glider on each frame, until that returns false.
func add_awake(mover: RefCounted) -> void:
	_awake.append(mover)


## Calls [method Stepper.wake] when the slot comes, and then in the slot which that returns.
func add_sleeper(stepper: Stepper, slot: int) -> void:
	_slots[slot].append(stepper)


func take_pace(rate: float) -> Pace:
	if not _paces.has(rate):
		_paces[rate] = Pace.new(rate, step, _ms)
	var pace: Pace = _paces[rate]
	pace.users += 1
	return pace


func release_pace(pace: Pace) -> void:
	pace.users -= 1
	if pace.users == 0:
		_paces.erase(pace.rate)


func _on_frame_started(get_delta: Callable) -> void:
	var delta := maxf(get_delta.call(), 0.0)
	if delta * 1000.0 != _ms:
		_ms = delta * 1000.0
		_own_pace.retime(step, _ms)
		for pace: Pace in _paces.values():
			pace.retime(step, _ms)
	var first := int(now) >> SLOT_BITS
	step += 1
	now = _own_pace.ticks_after(step) + _own_pace.subticks_after(step) / float(Ticks.SUBTICKS)
	for number: int in range(first, mini(int(now) >> SLOT_BITS, first + LAST_SLOT) + 1):
		if _slots[number & LAST_SLOT]:
			_wake(number & LAST_SLOT)

	# The list grows as handlers start and rouse other sprites.
	var kept := []
	for mover: Variant in _awake:
		if mover.step(delta):
			kept.append(mover)
	_awake = kept


func _wake(slot: int) -> void:
	var sleepers := _slots[slot]
	_slots[slot] = []
	# With a type, Godot would check the class of each.
	for stepper: Variant in sleepers:
		var next: int = stepper.wake(slot, now)
		if next != NO_SLOT:
			_slots[next].append(stepper)
