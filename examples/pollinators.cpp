// Uses the library from C++: handles in smart pointers, failures as exceptions, and a network
// given by its named edges.
//
//     c++ -std=c++23 pollinators.cpp $(pkg-config --cflags --libs bicomm) -o pollinators
#include <cstdio>
#include <memory>
#include <print>
#include <stdexcept>
#include <vector>

#include <bicomm/bicomm.h>

namespace
{

// Calls a function that returns a handle first and takes an error record last.
template <typename Handle, typename Create, typename... Arguments>
auto make_handle(void (*release)(Handle *), Create create, Arguments... arguments)
{
    std::unique_ptr<Handle, decltype(release)> handle(nullptr, release);
    bicomm_error error;
    if (create(std::out_ptr(handle), arguments..., &error) < 0)
        throw std::runtime_error(error.message);
    return handle;
}

void find_modules()
{
    const std::vector plants{"clover",  "clover",  "vetch",       "vetch",      "vetch",
                             "campion", "campion", "honeysuckle", "honeysuckle"};
    const std::vector visitors{"bumblebee", "honeybee", "bumblebee", "honeybee", "hawkmoth",
                               "hawkmoth",  "noctuid",  "hawkmoth",  "noctuid"};

    const auto graph = make_handle(bicomm_graph_free, bicomm_graph_from_named_edges, nullptr,
                                   static_cast<int64_t>(plants.size()), plants.data(),
                                   visitors.data(), nullptr, nullptr);
    double score = 0;
    const auto partition =
        make_handle(bicomm_partition_free, bicomm_detect, &score, graph.get(), nullptr, nullptr);

    std::println("Q_b = {:.9f}", score);
    for (const bicomm_side side : {BICOMM_ROWS, BICOMM_COLUMNS})
        for (int64_t node = 0; node < bicomm_graph_side_size(graph.get(), side); node++)
            std::println("{}\t{}", bicomm_graph_node_name(graph.get(), side, node),
                         bicomm_partition_label(partition.get(), side, node));
}

} // namespace

int main()
{
    try {
        find_modules();
    } catch (const std::exception &failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
