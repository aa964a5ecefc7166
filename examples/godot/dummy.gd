class_name Dummy
extends Area2D
## A target that rocks on its post when it is hit.

signal hit(damage: int)

var _rocking: Tween

@onready var _picture: Sprite2D = $Picture


func take_hit(damage: int, from: Vector2) -> void:
	if _rocking:
		_rocking.kill()
	_picture.rotation = 0.4 * signf(global_position.x - from.x)
	_rocking = create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	_rocking.tween_property(_picture, ^"rotation", 0.0, 1.2)
	hit.emit(damage)
