extends CharacterBody2D
## Runs, turns and strikes. The lunge, the sound, the spark and the damage all come with the bake.

const RUN_SPEED := 80.0

@onready var _sprite: FlipbakeSprite2D = $Sprite
@onready var _sword: FlipbakeArea2D = $Sprite/Sword


func _physics_process(_delta: float) -> void:
	var way := Input.get_axis(&"ui_left", &"ui_right")
	var strikes := Input.is_action_just_pressed(&"ui_accept")
	var may_cancel := _sprite.player.in_window(&"cancel") and (strikes or way != 0.0)
	if _sprite.animation != &"attack" or may_cancel:
		if way != 0.0:
			_sprite.facing = &"left" if way < 0.0 else &"right"
		if strikes:
			_sprite.play(&"attack", {restart = true})
		else:
			_sprite.play(&"run" if way != 0.0 else &"idle")

	velocity = _sprite.take_velocity()
	if _sprite.animation == &"run":
		velocity.x = way * RUN_SPEED
	move_and_slide()


func _on_sword_area_entered(area: Area2D) -> void:
	var dummy := area as Dummy
	if dummy:
		dummy.take_hit(_sword.values.damage, global_position)
