# meson setup build && meson test -C build
project('catch', 'c', meson_version: '>= 0.57')

reprise = find_program('reprise')

# The unmodified game links nothing of Reprise.
games = {
  'plain': executable('catch-plain', 'plain.c', 'rules.c', dependencies: dependency('sdl2')),
  'hooked': executable('catch-hooked', 'hooked.c', 'rules.c', dependencies: dependency('reprise-sdl')),
}

# The port to SDL3 is tested with the same recordings.
reprise_sdl3 = dependency('reprise-sdl3', required: false)
if reprise_sdl3.found()
  games += {
    'sdl3-plain': executable('catch-sdl3-plain', 'sdl3.c', 'rules.c', dependencies: dependency('sdl3')),
    'sdl3-hooked': executable('catch-sdl3-hooked', 'sdl3.c', 'rules.c', dependencies: reprise_sdl3),
  }
endif

# Each file of a folder is a subtest. Reprise notices a hang itself.
foreach name, game : games
  folder = 'tests' / name.split('-')[-1]
  test(name, reprise,
    args: ['test', folder, '--strict', '--tap', '--', game.full_path(), '{args}'],
    depends: game,
    workdir: meson.project_source_root(),
    protocol: 'tap',
    timeout: 0,
  )
endforeach
