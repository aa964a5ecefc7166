extends Node2D

var _total := 0

@onready var _score: Label = $Score


func _on_dummy_hit(damage: int) -> void:
	_total += damage
	_score.text = "%d damage" % _total
