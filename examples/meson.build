example_names = ['minimal', 'potts', 'brim', 'melamed', 'modularity_density']

examples = {}
foreach name : example_names
  examples += {name: executable(name, name + '.c', dependencies: [bicomm_dep, libm])}
endforeach

subdir('cli')
