@tool
class_name FlipbakePoint
extends RefCounted
## A point of the frame on show, with facing and flips applied.

## In pixels from the pivot.
var position: Vector2
## Clockwise from the right: above -180, and up to 180.
var angle_degrees: float
