function love.conf(game)
    game.window.width, game.window.height = 32, 32
end
