-- game.c for LÖVE, which draws with OpenGL and plays through OpenAL.
local colour = love.math.random(255)

function love.load()
    io.stderr:write("> date ", os.time(), "\n")
    local samples = love.sound.newSoundData(800, 8000, 16, 1)
    for i = 0, samples:getSampleCount() - 1 do
        samples:setSample(i, love.math.random())
    end
    local source = love.audio.newSource(samples)
    source:setLooping(true)
    source:play()
end

function love.keypressed(key)
    io.stderr:write("> key ", key, "\n")
    colour = colour + 100
end

function love.update(seconds)
    colour = colour + seconds * 1000
end

function love.draw()
    love.graphics.clear(colour % 256 / 255, 0, 0)
end
