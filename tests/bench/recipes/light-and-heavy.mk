# GoogleTest's library, samples and tests, which take 100 to 550 MB each to compile, and three of GoogleMock's
# tests, which take 1 GB each. As in real trees, the heavy files are neighbours.
top := /usr/src/googletest
heavy := $(patsubst %,$(top)/googlemock/test/gmock-%_test.cc,actions matchers-comparisons matchers-containers)
light := $(filter-out %-all.cc %_all_test.cc,$(wildcard $(addprefix $(top)/googletest/,src/*.cc samples/*.cc test/*.cc)))
flags := -DGTEST_ENABLE_CATCH_EXCEPTIONS_=0 $(foreach part,googletest googlemock,-I$(top)/$(part) -I$(top)/$(part)/include)

objects := $(patsubst $(top)/%.cc,%.o,$(heavy) $(light))

all: $(objects)

$(objects): %.o: $(top)/%.cc
	@mkdir -p $(@D)
	$(LAUNCHER) g++ $(flags) -c $< -o $@
