extends "res://keys.gd"

var yard = load("res://yard.tscn").instantiate()
var knight = yard.get_node("Knight")
var sprite = knight.get_node("Sprite")
var seen = []


func _ready():
	add_child(yard)
	sprite.animation_changed.connect(func(): seen.append(sprite.animation))
	sprite.sound_spawned.connect(func(sound): seen.append(sound.stream.get_class()))
	sprite.effect_spawned.connect(func(effect): seen.append(effect.animation))
	await wait(2)
	await hold(KEY_SPACE, 50)
	report("miss")
	await hold(KEY_RIGHT, 39)
	report("run")
	await hold(KEY_SPACE, 50)
	report("hit")
	await hold(KEY_LEFT, 78)
	await hold(KEY_SPACE, 2)
	# He may turn and run only once the cancel window opens.
	await hold(KEY_RIGHT, 40)
	report("cancel")
	Report.finish()


func report(step):
	var score = yard.get_node("Score").text
	Report.value(step, {x = knight.position.x, facing = sprite.facing, seen = seen, score = score})
	seen = []
