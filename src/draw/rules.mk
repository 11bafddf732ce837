# `make images` draws docs/images afresh: each picture is the reply to the query beside its name.

IMAGE_ALGORITHMS := aldous-broder backtracker binary-tree division eller growing-tree hunt-and-kill kruskal \
	prim sidewinder wilson

$(foreach algo,$(IMAGE_ALGORITHMS),$(eval image_algo-$(algo) := algo=$(algo)&w=16&h=16&cell=12&margin=4))
$(foreach style,lines inset bore centerline,\
	$(eval image_style-$(style) := w=9&h=9&weave=1&algo=kruskal&style=$(style)&margin=6))
image_shape-square := w=12&h=12&cell=16&margin=4&show=solution
image_shape-hex := shape=hex&w=13&h=12&cell=16&margin=4&show=solution
image_shape-triangle := shape=triangle&w=19&h=11&margin=4&show=solution
image_shape-upsilon := shape=upsilon&w=11&h=11&cell=17&margin=4&show=solution
image_shape-polar := shape=polar&rings=7&cell=14&margin=4&show=solution
image_shape-cube := shape=cube&w=5&cell=16&margin=4&show=solution
image_mobius := wrap=mobius&w=20&h=8&cell=16&margin=4&show=solution
$(foreach shape,voronoi penrose cairo rhombille snub-square,\
	$(eval image_shape-$(shape) := shape=$(shape)&w=12&cell=15&margin=4&show=solution))
image_penrose := shape=penrose&w=17&cell=11&margin=4&wall=1&mask=circle&algo=kruskal&show=distances
image_hero := algo=eller&w=40&h=10&show=solution,distances
image_weave := w=12&h=12&cell=16&margin=4&weave=1&algo=kruskal&show=distances
image_mask := shape=hex&mask=heart&w=22&h=18&cell=11&margin=4&wall=1&fg=crimson
image_holes := text=HI&w=18&h=12&cell=16&margin=4
image_levels := w=7&h=6&levels=3&show=solution
image_one-way := w=9&h=6&wrap=x&directed=from-root&show=root
image_items := w=9&h=6&keys=2&treasures=2&show=items,ends,dead-ends

IMAGES = $(patsubst image_%,%,$(filter image_%,$(.VARIABLES)))

.PHONY: images
images: $(BUILD)/mazed
	@$(foreach name,$(IMAGES),$< get '/maze?fmt=png&seed=7&$(image_$(name))' >docs/images/$(name).png &&) true
