using var game = new Yard.YardGame();
game.Run();
