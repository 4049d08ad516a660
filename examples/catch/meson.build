# meson setup build && meson test -C build
project('catch', 'c', meson_version: '>= 0.57')

reprise = find_program('reprise')

# The unmodified game links nothing of Reprise.
games = {
  'plain': executable('catch-plain', 'plain.c', 'rules.c', dependencies: dependency('sdl2')),
  'hooked': executable('catch-hooked', 'hooked.c', 'rules.c', dependencies: dependency('reprise-sdl')),
}

# Each file of a folder is a subtest. Reprise notices a hang itself.
foreach name, game : games
  test(name, reprise,
    args: ['test', 'tests' / name, '--strict', '--tap', '--', game.full_path(), '{args}'],
    depends: game,
    workdir: meson.project_source_root(),
    protocol: 'tap',
    timeout: 0,
  )
endforeach
