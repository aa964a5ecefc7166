extends "res://keys.gd"
## Plays the guide's scene, and strikes a dummy that only a lunge reaches.

var root = load("res://hero.tscn").instantiate()
var hero = root.get_child(0)


func _ready():
	add_child(root)
	hero.sound_spawned.connect(func(sound): Report.value("sound", sound.stream.get_class()))
	await wait(2)
	await hold(KEY_RIGHT, 30)
	Report.value("right", [root.position.x, hero.flip_h])
	await hold(KEY_LEFT, 15)
	Report.value("left", [root.position.x, hero.flip_h])

	add_child(dummy_at(root.position + Vector2(-46, -20)))
	hold(KEY_SPACE, 2)
	await hero.animation_changed
	var start = Engine.get_physics_frames()
	await hero.marker
	Report.value("frames to the swing", Engine.get_physics_frames() - start)
	await hero.animation_finished
	await wait(2)
	Report.value("after", [root.position.x, hero.animation])
	Report.finish()


func dummy_at(place):
	var dummy = Area2D.new()
	dummy.name = "Dummy"
	dummy.position = place
	dummy.add_child(CollisionShape2D.new())
	dummy.get_child(0).shape = CircleShape2D.new()
	dummy.get_child(0).shape.radius = 6
	return dummy
