@tool
class_name FlipbakeEffect
extends RefCounted
## An animation that a marker spawns. Mirror it first, and then turn it.

## An animation of the same set.
var animation: StringName
## Where its pivot goes, in pixels from the character's.
var position: Vector2
## How far to turn it clockwise.
var angle_degrees: float
## Whether to mirror it from left to right.
var flip_x: bool
