"""Communities in bipartite networks, through libbicomm.

detect(), sweep(), dual(), fit_block_model() and significance() take a NumPy or SciPy matrix, a
pandas, polars or Arrow table, an AnnData, a networkx or igraph graph, a path, or a Graph.
help(detect) describes the options that they share. bicomm.sklearn has a scikit-learn estimator.
"""

from . import _c_api
from ._algorithm import Search
from ._block_model import BlockModel, evaluate_block_model, fit_block_model
from ._describe import Comparison, compare_partitions, compute_overlap, compute_roles
from ._detect import assign_nodes, detect, read_membership, score_partition
from ._dual import Dual, Mode, Multipartite, detect_multipartite, dual, join_partitions
from ._figure import Figure
from ._generate import (
    compute_critical_density,
    compute_resolving_chi,
    generate_hierarchy,
    generate_melamed,
    generate_planted,
    generate_ring,
    generate_two_cliques,
)
from ._graph import Graph, ImportReport, Note
from ._inputs import (
    as_graph,
    from_anndata,
    from_edges,
    from_igraph,
    from_matrix,
    from_networkx,
    from_table,
    transform_graph,
)
from ._library import Error, InputWarning
from ._objective import Modularity, ModularityDensity, Objective, ProjectionModularity, Totals
from ._partition import Partition
from ._projection import Dendrogram, count_pairs, project_graph, run_walktrap
from ._reading import read_graph
from ._significance import Significance, combine_significance, generate_null_graph, significance
from ._stability import Stability, compute_stability
from ._sweep import Level, Sweep, sweep
from ._tables import Table
from ._writing import write_graph, write_membership

__version__: str = _c_api.bicomm_version().decode()

__all__ = [
    "BlockModel",
    "Comparison",
    "Dendrogram",
    "Dual",
    "Error",
    "Figure",
    "Graph",
    "ImportReport",
    "InputWarning",
    "Level",
    "Mode",
    "Modularity",
    "ModularityDensity",
    "Multipartite",
    "Note",
    "Objective",
    "Partition",
    "ProjectionModularity",
    "Search",
    "Significance",
    "Stability",
    "Sweep",
    "Table",
    "Totals",
    "as_graph",
    "assign_nodes",
    "combine_significance",
    "compare_partitions",
    "compute_critical_density",
    "compute_overlap",
    "compute_resolving_chi",
    "compute_roles",
    "compute_stability",
    "count_pairs",
    "detect",
    "detect_multipartite",
    "dual",
    "evaluate_block_model",
    "fit_block_model",
    "from_anndata",
    "from_edges",
    "from_igraph",
    "from_matrix",
    "from_networkx",
    "from_table",
    "generate_hierarchy",
    "generate_melamed",
    "generate_null_graph",
    "generate_planted",
    "generate_ring",
    "generate_two_cliques",
    "join_partitions",
    "project_graph",
    "read_graph",
    "read_membership",
    "run_walktrap",
    "score_partition",
    "significance",
    "sweep",
    "transform_graph",
    "write_graph",
    "write_membership",
]
