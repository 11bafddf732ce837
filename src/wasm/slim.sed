# Takes out of the preprocessed sources what a download should not pay for. None of it can change a maze.

# The sentences that /catalog shows.
s/\.summary =(\s*"([^"\\]|\\.)*")+/.summary = 0/g

# A shape's place on the page, which only the painter asks for, and with it the trigonometry.
s/\.(extent|outline|spans) = \w+([,}])/.\1 = 0\2/g

# The branches for a format that is a picture.
s/format->is_picture/0/g

# The copies of inner loops that make the server fast.
s/__attribute__\(\(always_inline\)\)//g
s/#pragma GCC unroll [0-9]+//g

# The stages of a 42 config, which comes only in a file.
s/&stage_config_\w+,//g

# What only a posted file has: its pixels, and how it was read.
s/if \((maze->picture|maze_is_pixels\(maze\))\)/if (0)/g
s/reading_write\(sink, &maze->reading\);//g

# The deadline, the memory budget and the costs that choose a queue, none of which the module has.
s/_Bool context_(work|poll|charge)\([^)]*\) \{/& return 1;/g
s/void (context_restart_clock|context_refund|need_add|plan_passes|drafts_plan|cost_add|\w+_cost)\([^)]*\) \{/& return;/g

# What only the caller's own polygons need, which the module cannot be given.
s/grid->shape->is_uneven/0/g
