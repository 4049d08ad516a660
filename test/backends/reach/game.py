"""game.c for pygame. Its colour starts with what Python has drawn before SDL is loaded."""
import os
import random
import sys
import time

print("> date", int(time.time()), file=sys.stderr)
colour = hash("text") + random.getrandbits(24) + os.urandom(1)[0] + time.monotonic_ns() // 1000

import pygame

pygame.init()
screen = pygame.display.set_mode((32, 32))
pygame.mixer.Sound(buffer=random.randbytes(4096)).play(loops=-1)
clock = pygame.time.Clock()
while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            sys.exit()
        if event.type == pygame.KEYDOWN:
            print("> key", chr(event.key), file=sys.stderr)
            colour += 1
    colour += clock.tick(100) + random.getrandbits(8) + time.perf_counter_ns() // 1000
    screen.fill(colour % 0x1000000)
    pygame.display.flip()
