@tool
extends RefCounted
## Animations whose `next` leads back to the first, and the laps of them that a step folds.

const Events := preload("events.gd")

var links: Array[FlipbakeAnimation] = []
var lap_ticks := 0
## The whole cycles in a lap, and the last of them.
var lap_cycles := 0
var last_animation: StringName
var last_cycle := 0
## All whole laps but the last, if they hold too many cycles to play; otherwise 0.
var folded_laps := 0


## For a step that hands over to [param entry] with [param ticks] left.
func _init(animations: Array[FlipbakeAnimation], entry: FlipbakeAnimation, ticks: int) -> void:
	var link := entry
	while link.next >= 0 and links.size() < animations.size() and lap_ticks < ticks:
		_add(link)
		link = animations[link.next]
		if link == entry:
			@warning_ignore("integer_division")
			var laps := ticks / lap_ticks
			if laps > 1 and laps * maxi(lap_cycles, 1) > Events.FOLD_ABOVE:
				folded_laps = laps - 1
			return


func _add(link: FlipbakeAnimation) -> void:
	var timeline := link.timeline
	var final := timeline.cycle_at(timeline.last)
	var whole_cycles := final + int(timeline.cycle_end(final) <= timeline.duration)
	links.append(link)
	lap_ticks += timeline.duration
	lap_cycles += whole_cycles
	if whole_cycles > 0:
		last_animation = link.name
		last_cycle = whole_cycles - 1
