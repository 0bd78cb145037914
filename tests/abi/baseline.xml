<abi-corpus version="2.1" soname="libbicomm.so.1">
<elf-function-symbols>
<elf-symbol name="bicomm_available_threads" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_cancel_if_set" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_compare_labels" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_critical_density" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dendrogram_copy_merges" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dendrogram_cut" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dendrogram_free" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dendrogram_merge_count" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_detect" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dual_block_graph" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dual_copy_block_labels" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dual_detect" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dual_free" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dual_is_exact" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dual_join" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dual_joined_partition" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dual_score" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dual_side_partition" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_dual_side_score" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_format_from_name" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_format_name" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_generate_hierarchy" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_generate_melamed" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_generate_planted" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_generate_ring" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_generate_two_cliques" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_copy_edges" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_edge_count" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_find_node" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_free" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_from_coo" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_from_csr" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_from_dense" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_from_named_edges" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_node_count" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_node_name" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_read" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_read_file" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_side_size" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_total_weight" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_graph_write" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_membership_free" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_membership_label_count" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_membership_label_name" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_membership_match_graph" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_membership_match_table" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_membership_read" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_membership_side_size" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_membership_write" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_multipartite_copy_joined_labels" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_multipartite_detect" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_multipartite_free" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_multipartite_mode_count" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_multipartite_mode_name" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_multipartite_mode_partition" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_multipartite_mode_score" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_multipartite_score" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_node_order" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_node_roles" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_node_shares" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_node_stability" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_normalized_modularity" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_null_graph" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_null_model_name" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_objective_create" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_objective_free" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_objective_guimera" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_objective_newman" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_objective_qb" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_objective_qbg" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_optimizer_create" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_optimizer_free" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_optimizer_set_effort" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_optimizer_set_max_communities" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_optimizer_set_pins" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_optimizer_set_progress" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_optimizer_set_seed" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_optimizer_set_start" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_optimizer_set_threads" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_optimizer_set_time_limit" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_partition_community_count" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_partition_copy_labels" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_partition_free" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_partition_from_labels" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_partition_graph" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_partition_label" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_partition_unattached_count" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_plot_matrix" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_plot_significance" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_plot_sweep" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_project" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_projection_copy_pairs" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_projection_free" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_projection_pair_count" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_projection_size" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_resolving_chi" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_score" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_score_communities" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_significance_from_scores" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_significance_test" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_status_name" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_sweep_copy_overlaps" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_sweep_found_count" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_sweep_free" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_sweep_level" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_sweep_level_count" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_sweep_run" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_sweep_score_level" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_version" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_walktrap" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="bicomm_write_to_stdio" version="BICOMM_1.0" is-default-version="yes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
</elf-function-symbols>
<abi-instr address-size="64" path="bicomm.h">
<array-type-def dimensions="1" type-id="a84c031d" size-in-bits="4064" id="040ffb78">
<subrange length="508" type-id="f0981eeb" id="29bc7ef0" />
</array-type-def>
<array-type-def dimensions="1" type-id="eefa4921" size-in-bits="128" id="1dc15d8b">
<subrange length="2" type-id="f0981eeb" id="52efc4ef" />
</array-type-def>
<array-type-def dimensions="1" type-id="80f4b756" size-in-bits="192" id="31dfc183">
<subrange length="3" type-id="f0981eeb" id="56f209d2" />
</array-type-def>
<array-type-def dimensions="1" type-id="80f4b756" size-in-bits="128" id="35e20666">
<subrange length="2" type-id="f0981eeb" id="52efc4ef" />
</array-type-def>
<array-type-def dimensions="1" type-id="13956559" size-in-bits="128" id="6703d2f3">
<subrange length="2" type-id="f0981eeb" id="52efc4ef" />
</array-type-def>
<array-type-def dimensions="1" type-id="a84c031d" size-in-bits="4096" id="9b924fd5">
<subrange length="512" type-id="f0981eeb" id="c11630dd" />
</array-type-def>
<array-type-def dimensions="1" type-id="7ca2f1cb" size-in-bits="128" id="da92fc21">
<subrange length="2" type-id="f0981eeb" id="52efc4ef" />
</array-type-def>
<array-type-def dimensions="1" type-id="3ff5601b" size-in-bits="64" id="e46d7c38">
<subrange length="2" type-id="f0981eeb" id="52efc4ef" />
</array-type-def>
<array-type-def dimensions="1" type-id="9da381c4" size-in-bits="128" id="eded4775">
<subrange length="2" type-id="f0981eeb" id="52efc4ef" />
</array-type-def>
<class-decl name="bicomm_array_options" size-in-bits="384" is-struct="yes" id="7713fafb">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="index_type" type-id="3e9ef67e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="weight_type" type-id="3e9ef67e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="index_base" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="column_major" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="binary" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="reserved" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="names" type-id="6703d2f3" />
</data-member>
</class-decl>
<class-decl name="bicomm_community_table" size-in-bits="576" is-struct="yes" id="c76c6c69">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="term" type-id="7408d286" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="rows" type-id="cb785ebf" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="columns" type-id="cb785ebf" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="internal_edges" type-id="cb785ebf" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="internal_weight" type-id="7408d286" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="row_strength" type-id="7408d286" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="column_strength" type-id="7408d286" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="density" type-id="7408d286" />
</data-member>
</class-decl>
<class-decl name="bicomm_constants" size-in-bits="448" is-struct="yes" id="9464264e">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="parameter" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="total_weight" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="max_weight" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="min_weight" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="rows" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="columns" type-id="9da381c4" />
</data-member>
</class-decl>
<class-decl name="bicomm_context" size-in-bits="384" is-struct="yes" id="28897958">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="user" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="reallocate" type-id="b3d6475a" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="release" type-id="debb4ee8" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="parallel_for" type-id="5ca57221" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="threads" type-id="9da381c4" />
</data-member>
</class-decl>
<class-decl name="bicomm_dendrogram" is-struct="yes" id="5fb7ddb0" is-declaration-only="yes">
      </class-decl>
<class-decl name="bicomm_dual" is-struct="yes" id="529c79e3" is-declaration-only="yes">
      </class-decl>
<class-decl name="bicomm_dual_options" size-in-bits="512" is-struct="yes" id="9445b42a">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="objective" type-id="1dc15d8b" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="walktrap" type-id="760f9475" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="clusters" type-id="eded4775" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="omit" type-id="e46d7c38" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="method" type-id="b0d9b704" />
</data-member>
<data-member layout-offset-in-bits="480">
<var-decl name="reserved" type-id="3ff5601b" />
</data-member>
</class-decl>
<class-decl name="bicomm_error" size-in-bits="4096" is-struct="yes" id="63fee235">
<data-member layout-offset-in-bits="0">
<var-decl name="message" type-id="9b924fd5" />
</data-member>
</class-decl>
<class-decl name="bicomm_graph" is-struct="yes" id="c102f3d3" is-declaration-only="yes">
      </class-decl>
<class-decl name="bicomm_layer" size-in-bits="192" is-struct="yes" id="03c4048a">
<data-member layout-offset-in-bits="0">
<var-decl name="graph" type-id="4d8ae534" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="modes" type-id="35e20666" />
</data-member>
</class-decl>
<class-decl name="bicomm_level" size-in-bits="832" is-struct="yes" id="ccecdaf9">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="partition" type-id="f7c46aba" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="from" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="to" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="score_from" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="score_to" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="persistence" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="rank" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="leader" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="score_given_up" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="share_given_up" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="similarity" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="768">
<var-decl name="overlap_count" type-id="9da381c4" />
</data-member>
</class-decl>
<class-decl name="bicomm_melamed_model" size-in-bits="384" is-struct="yes" id="c99579fc">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="design" type-id="22740a9a" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="reserved" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="rows" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="columns" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="degree" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="inside" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="bicomm_membership" is-struct="yes" id="8f49eab5" is-declaration-only="yes">
      </class-decl>
<class-decl name="bicomm_multipartite" is-struct="yes" id="2b2a0635" is-declaration-only="yes">
      </class-decl>
<class-decl name="bicomm_node_attribute" size-in-bits="256" is-struct="yes" id="538bd6de">
<data-member layout-offset-in-bits="0">
<var-decl name="name" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="partition" type-id="f7c46aba" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="labels" type-id="1f526493" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="values" type-id="a6370261" />
</data-member>
</class-decl>
<class-decl name="bicomm_objective" is-struct="yes" id="9c910704" is-declaration-only="yes">
      </class-decl>
<class-decl name="bicomm_objective_vtable" size-in-bits="704" is-struct="yes" id="d83d00ef">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="term" type-id="b4079a73" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="terms" type-id="045389dc" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="magnitude" type-id="b4079a73" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="traits" type-id="2bd92d67" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="null_factors" type-id="4543b913" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="check" type-id="3c506d83" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="node_values" type-id="ac337457" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="destroy" type-id="b7f9d8e6" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="value_count" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="domain" type-id="21ac0782" />
</data-member>
<data-member layout-offset-in-bits="672">
<var-decl name="weighting" type-id="277081ea" />
</data-member>
</class-decl>
<class-decl name="bicomm_optimizer" is-struct="yes" id="5de49808" is-declaration-only="yes">
      </class-decl>
<class-decl name="bicomm_partition" is-struct="yes" id="da3e8f8d" is-declaration-only="yes">
      </class-decl>
<class-decl name="bicomm_planted_model" size-in-bits="384" is-struct="yes" id="ea15f36d">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="edges" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="mixing" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="communities" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="rows" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="columns" type-id="9da381c4" />
</data-member>
</class-decl>
<class-decl name="bicomm_projection" is-struct="yes" id="7d3ff854" is-declaration-only="yes">
      </class-decl>
<class-decl name="bicomm_projection_options" size-in-bits="384" is-struct="yes" id="979d9de9">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="weighting" type-id="277081ea" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="reserved" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="min_weight" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="memory_limit" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="progress" type-id="fcd0a3be" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="progress_user" type-id="eaa32e2f" />
</data-member>
</class-decl>
<class-decl name="bicomm_read_options" size-in-bits="896" is-struct="yes" id="45cd78c4">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="format" type-id="e10944ed" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="binary" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="header" type-id="ed965d9d" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="row_labels" type-id="ed965d9d" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="trim" type-id="ed965d9d" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="separator" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="decimal" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="288">
<var-decl name="skip" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="columns" type-id="31dfc183" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="names" type-id="da92fc21" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="max_nodes" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="max_line" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="768">
<var-decl name="progress" type-id="fcd0a3be" />
</data-member>
<data-member layout-offset-in-bits="832">
<var-decl name="progress_user" type-id="eaa32e2f" />
</data-member>
</class-decl>
<class-decl name="bicomm_read_report" size-in-bits="4096" is-struct="yes" id="ab4d8ab0">
<data-member layout-offset-in-bits="0">
<var-decl name="format" type-id="e10944ed" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="description" type-id="040ffb78" />
</data-member>
</class-decl>
<class-decl name="bicomm_significance" size-in-bits="576" is-struct="yes" id="749115b4">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="score" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="null_mean" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="null_sd" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="z" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="p" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="replicates" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="at_or_above" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="null_model" type-id="d7bc778d" />
</data-member>
<data-member layout-offset-in-bits="544">
<var-decl name="reserved" type-id="3ff5601b" />
</data-member>
</class-decl>
<class-decl name="bicomm_significance_options" size-in-bits="192" is-struct="yes" id="eb076709">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="first_replicate" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="null_model" type-id="d7bc778d" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="reserved" type-id="3ff5601b" />
</data-member>
</class-decl>
<class-decl name="bicomm_source" size-in-bits="448" is-struct="yes" id="71fee72c">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="path" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="data" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="read" type-id="42f731db" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="user" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="name" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="length" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="bicomm_sweep" is-struct="yes" id="6434ab9f" is-declaration-only="yes">
      </class-decl>
<class-decl name="bicomm_sweep_options" size-in-bits="320" is-struct="yes" id="c8c58fde">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="from" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="to" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="has_from" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="has_to" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="max_levels" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="288">
<var-decl name="nested" type-id="3ff5601b" />
</data-member>
</class-decl>
<class-decl name="bicomm_totals" size-in-bits="512" is-struct="yes" id="b029a5d6">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="internal_weight" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="internal_edges" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="row_strength" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="column_strength" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="rows" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="columns" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="values" type-id="a6370261" />
</data-member>
</class-decl>
<class-decl name="bicomm_totals_batch" size-in-bits="576" is-struct="yes" id="f46cf95d">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="count" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="internal_weight" type-id="a6370261" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="internal_edges" type-id="505bed1a" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="row_strength" type-id="a6370261" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="column_strength" type-id="a6370261" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="rows" type-id="505bed1a" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="columns" type-id="505bed1a" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="values" type-id="a6370261" />
</data-member>
</class-decl>
<class-decl name="bicomm_two_cliques" size-in-bits="512" is-struct="yes" id="be2bac2a">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="rows" type-id="eded4775" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="columns" type-id="eded4775" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="links" type-id="eded4775" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="rest_size" type-id="9da381c4" />
</data-member>
</class-decl>
<class-decl name="bicomm_walktrap_options" size-in-bits="192" is-struct="yes" id="57a97836">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="steps" type-id="9da381c4" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="memory_limit" type-id="9da381c4" />
</data-member>
</class-decl>
<class-decl name="bicomm_write_options" size-in-bits="192" is-struct="yes" id="ce1c0605">
<data-member layout-offset-in-bits="0">
<var-decl name="size" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="csv" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="omit" type-id="e46d7c38" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="reserved" type-id="3ff5601b" />
</data-member>
</class-decl>
<function-decl name="bicomm_available_threads" size-in-bits="64" elf-symbol-id="bicomm_available_threads@@BICOMM_1.0">
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_cancel_if_set" size-in-bits="64" elf-symbol-id="bicomm_cancel_if_set@@BICOMM_1.0">
<parameter type-id="eaa32e2f" />
<parameter type-id="a0eb0f08" />
<return type-id="3ff5601b" />
</function-decl>
<function-decl name="bicomm_compare_labels" size-in-bits="64" elf-symbol-id="bicomm_compare_labels@@BICOMM_1.0">
<parameter type-id="7408d286" />
<parameter type-id="7408d286" />
<parameter type-id="87f64329" />
<parameter type-id="1f526493" />
<parameter type-id="1f526493" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_critical_density" size-in-bits="64" elf-symbol-id="bicomm_critical_density@@BICOMM_1.0">
<parameter type-id="7408d286" />
<parameter type-id="a0eb0f08" />
<parameter type-id="a0eb0f08" />
<parameter type-id="a0eb0f08" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_dendrogram_copy_merges" size-in-bits="64" elf-symbol-id="bicomm_dendrogram_copy_merges@@BICOMM_1.0">
<parameter type-id="cb785ebf" />
<parameter type-id="cb785ebf" />
<parameter type-id="7408d286" />
<parameter type-id="9da381c4" />
<parameter type-id="e0c9b64f" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_dendrogram_cut" size-in-bits="64" elf-symbol-id="bicomm_dendrogram_cut@@BICOMM_1.0">
<parameter type-id="247831a5" />
<parameter type-id="7408d286" />
<parameter type-id="e0c9b64f" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_dendrogram_free" size-in-bits="64" elf-symbol-id="bicomm_dendrogram_free@@BICOMM_1.0">
<parameter type-id="a14fa776" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="bicomm_dendrogram_merge_count" size-in-bits="64" elf-symbol-id="bicomm_dendrogram_merge_count@@BICOMM_1.0">
<parameter type-id="e0c9b64f" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_detect" size-in-bits="64" elf-symbol-id="bicomm_detect@@BICOMM_1.0">
<parameter type-id="247831a5" />
<parameter type-id="7408d286" />
<parameter type-id="4d8ae534" />
<parameter type-id="eefa4921" />
<parameter type-id="43905cf5" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_dual_block_graph" size-in-bits="64" elf-symbol-id="bicomm_dual_block_graph@@BICOMM_1.0">
<parameter type-id="3157849a" />
<return type-id="4d8ae534" />
</function-decl>
<function-decl name="bicomm_dual_copy_block_labels" size-in-bits="64" elf-symbol-id="bicomm_dual_copy_block_labels@@BICOMM_1.0">
<parameter type-id="4aafb922" />
<parameter type-id="9da381c4" />
<parameter type-id="3157849a" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_dual_detect" size-in-bits="64" elf-symbol-id="bicomm_dual_detect@@BICOMM_1.0">
<parameter type-id="4464f1bb" />
<parameter type-id="4d8ae534" />
<parameter type-id="43905cf5" />
<parameter type-id="03df4239" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_dual_free" size-in-bits="64" elf-symbol-id="bicomm_dual_free@@BICOMM_1.0">
<parameter type-id="3e480813" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="bicomm_dual_is_exact" size-in-bits="64" elf-symbol-id="bicomm_dual_is_exact@@BICOMM_1.0">
<parameter type-id="3157849a" />
<return type-id="3ff5601b" />
</function-decl>
<function-decl name="bicomm_dual_join" size-in-bits="64" elf-symbol-id="bicomm_dual_join@@BICOMM_1.0">
<parameter type-id="4464f1bb" />
<parameter type-id="f7c46aba" />
<parameter type-id="f7c46aba" />
<parameter type-id="43905cf5" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_dual_joined_partition" size-in-bits="64" elf-symbol-id="bicomm_dual_joined_partition@@BICOMM_1.0">
<parameter type-id="3157849a" />
<return type-id="f7c46aba" />
</function-decl>
<function-decl name="bicomm_dual_score" size-in-bits="64" elf-symbol-id="bicomm_dual_score@@BICOMM_1.0">
<parameter type-id="3157849a" />
<return type-id="a0eb0f08" />
</function-decl>
<function-decl name="bicomm_dual_side_partition" size-in-bits="64" elf-symbol-id="bicomm_dual_side_partition@@BICOMM_1.0">
<parameter type-id="3157849a" />
<parameter type-id="c18ce00d" />
<return type-id="f7c46aba" />
</function-decl>
<function-decl name="bicomm_dual_side_score" size-in-bits="64" elf-symbol-id="bicomm_dual_side_score@@BICOMM_1.0">
<parameter type-id="3157849a" />
<parameter type-id="c18ce00d" />
<return type-id="a0eb0f08" />
</function-decl>
<function-decl name="bicomm_format_from_name" size-in-bits="64" elf-symbol-id="bicomm_format_from_name@@BICOMM_1.0">
<parameter type-id="a90af7e4" />
<parameter type-id="80f4b756" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_format_name" size-in-bits="64" elf-symbol-id="bicomm_format_name@@BICOMM_1.0">
<parameter type-id="e10944ed" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="bicomm_generate_hierarchy" size-in-bits="64" elf-symbol-id="bicomm_generate_hierarchy@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="247831a5" />
<parameter type-id="87f64329" />
<parameter type-id="9da381c4" />
<parameter type-id="9da381c4" />
<parameter type-id="9da381c4" />
<parameter type-id="95cedcfc" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_generate_melamed" size-in-bits="64" elf-symbol-id="bicomm_generate_melamed@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="247831a5" />
<parameter type-id="87f64329" />
<parameter type-id="aeddf4b1" />
<parameter type-id="9c313c2d" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_generate_planted" size-in-bits="64" elf-symbol-id="bicomm_generate_planted@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="247831a5" />
<parameter type-id="87f64329" />
<parameter type-id="82461f1a" />
<parameter type-id="9c313c2d" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_generate_ring" size-in-bits="64" elf-symbol-id="bicomm_generate_ring@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="247831a5" />
<parameter type-id="87f64329" />
<parameter type-id="9da381c4" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_generate_two_cliques" size-in-bits="64" elf-symbol-id="bicomm_generate_two_cliques@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="247831a5" />
<parameter type-id="87f64329" />
<parameter type-id="a184aa1b" />
<parameter type-id="9c313c2d" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_graph_copy_edges" size-in-bits="64" elf-symbol-id="bicomm_graph_copy_edges@@BICOMM_1.0">
<parameter type-id="4aafb922" />
<parameter type-id="4aafb922" />
<parameter type-id="7408d286" />
<parameter type-id="9da381c4" />
<parameter type-id="4d8ae534" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_graph_edge_count" size-in-bits="64" elf-symbol-id="bicomm_graph_edge_count@@BICOMM_1.0">
<parameter type-id="4d8ae534" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_graph_find_node" size-in-bits="64" elf-symbol-id="bicomm_graph_find_node@@BICOMM_1.0">
<parameter type-id="4d8ae534" />
<parameter type-id="c18ce00d" />
<parameter type-id="80f4b756" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_graph_free" size-in-bits="64" elf-symbol-id="bicomm_graph_free@@BICOMM_1.0">
<parameter type-id="ddf20e93" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="bicomm_graph_from_coo" size-in-bits="64" elf-symbol-id="bicomm_graph_from_coo@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="87f64329" />
<parameter type-id="9da381c4" />
<parameter type-id="9da381c4" />
<parameter type-id="9da381c4" />
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="cb314624" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_graph_from_csr" size-in-bits="64" elf-symbol-id="bicomm_graph_from_csr@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="87f64329" />
<parameter type-id="9da381c4" />
<parameter type-id="9da381c4" />
<parameter type-id="9da381c4" />
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="cb314624" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_graph_from_dense" size-in-bits="64" elf-symbol-id="bicomm_graph_from_dense@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="87f64329" />
<parameter type-id="9da381c4" />
<parameter type-id="9da381c4" />
<parameter type-id="eaa32e2f" />
<parameter type-id="cb314624" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_graph_from_named_edges" size-in-bits="64" elf-symbol-id="bicomm_graph_from_named_edges@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="87f64329" />
<parameter type-id="9da381c4" />
<parameter type-id="13956559" />
<parameter type-id="13956559" />
<parameter type-id="eaa32e2f" />
<parameter type-id="cb314624" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_graph_node_count" size-in-bits="64" elf-symbol-id="bicomm_graph_node_count@@BICOMM_1.0">
<parameter type-id="4d8ae534" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_graph_node_name" size-in-bits="64" elf-symbol-id="bicomm_graph_node_name@@BICOMM_1.0">
<parameter type-id="4d8ae534" />
<parameter type-id="c18ce00d" />
<parameter type-id="9da381c4" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="bicomm_graph_read" size-in-bits="64" elf-symbol-id="bicomm_graph_read@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="35884c36" />
<parameter type-id="87f64329" />
<parameter type-id="7ca2f1cb" />
<parameter type-id="5631c5cf" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_graph_read_file" size-in-bits="64" elf-symbol-id="bicomm_graph_read_file@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="87f64329" />
<parameter type-id="80f4b756" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_graph_side_size" size-in-bits="64" elf-symbol-id="bicomm_graph_side_size@@BICOMM_1.0">
<parameter type-id="4d8ae534" />
<parameter type-id="c18ce00d" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_graph_total_weight" size-in-bits="64" elf-symbol-id="bicomm_graph_total_weight@@BICOMM_1.0">
<parameter type-id="4d8ae534" />
<return type-id="a0eb0f08" />
</function-decl>
<function-decl name="bicomm_graph_write" size-in-bits="64" elf-symbol-id="bicomm_graph_write@@BICOMM_1.0">
<parameter type-id="350a8d76" />
<parameter type-id="eaa32e2f" />
<parameter type-id="4d8ae534" />
<parameter type-id="e10944ed" />
<parameter type-id="c4ef4a4d" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_membership_free" size-in-bits="64" elf-symbol-id="bicomm_membership_free@@BICOMM_1.0">
<parameter type-id="7fea66a5" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="bicomm_membership_label_count" size-in-bits="64" elf-symbol-id="bicomm_membership_label_count@@BICOMM_1.0">
<parameter type-id="7afc59c8" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_membership_label_name" size-in-bits="64" elf-symbol-id="bicomm_membership_label_name@@BICOMM_1.0">
<parameter type-id="7afc59c8" />
<parameter type-id="3ff5601b" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="bicomm_membership_match_graph" size-in-bits="64" elf-symbol-id="bicomm_membership_match_graph@@BICOMM_1.0">
<parameter type-id="4aafb922" />
<parameter type-id="9da381c4" />
<parameter type-id="7afc59c8" />
<parameter type-id="4d8ae534" />
<parameter type-id="3ff5601b" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_membership_match_table" size-in-bits="64" elf-symbol-id="bicomm_membership_match_table@@BICOMM_1.0">
<parameter type-id="4aafb922" />
<parameter type-id="9da381c4" />
<parameter type-id="7afc59c8" />
<parameter type-id="7afc59c8" />
<parameter type-id="3ff5601b" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_membership_read" size-in-bits="64" elf-symbol-id="bicomm_membership_read@@BICOMM_1.0">
<parameter type-id="ecff731d" />
<parameter type-id="87f64329" />
<parameter type-id="7ca2f1cb" />
<parameter type-id="80f4b756" />
<parameter type-id="5631c5cf" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_membership_side_size" size-in-bits="64" elf-symbol-id="bicomm_membership_side_size@@BICOMM_1.0">
<parameter type-id="7afc59c8" />
<parameter type-id="c18ce00d" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_membership_write" size-in-bits="64" elf-symbol-id="bicomm_membership_write@@BICOMM_1.0">
<parameter type-id="350a8d76" />
<parameter type-id="eaa32e2f" />
<parameter type-id="4d8ae534" />
<parameter type-id="c4ef4a4d" />
<parameter type-id="9da381c4" />
<parameter type-id="9f1c6cf2" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_multipartite_copy_joined_labels" size-in-bits="64" elf-symbol-id="bicomm_multipartite_copy_joined_labels@@BICOMM_1.0">
<parameter type-id="4aafb922" />
<parameter type-id="9da381c4" />
<parameter type-id="47314cd4" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_multipartite_detect" size-in-bits="64" elf-symbol-id="bicomm_multipartite_detect@@BICOMM_1.0">
<parameter type-id="eceb6fdd" />
<parameter type-id="917ce2cb" />
<parameter type-id="9da381c4" />
<parameter type-id="43905cf5" />
<parameter type-id="03df4239" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_multipartite_free" size-in-bits="64" elf-symbol-id="bicomm_multipartite_free@@BICOMM_1.0">
<parameter type-id="e7ef6ee5" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="bicomm_multipartite_mode_count" size-in-bits="64" elf-symbol-id="bicomm_multipartite_mode_count@@BICOMM_1.0">
<parameter type-id="47314cd4" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_multipartite_mode_name" size-in-bits="64" elf-symbol-id="bicomm_multipartite_mode_name@@BICOMM_1.0">
<parameter type-id="47314cd4" />
<parameter type-id="9da381c4" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="bicomm_multipartite_mode_partition" size-in-bits="64" elf-symbol-id="bicomm_multipartite_mode_partition@@BICOMM_1.0">
<parameter type-id="47314cd4" />
<parameter type-id="9da381c4" />
<return type-id="f7c46aba" />
</function-decl>
<function-decl name="bicomm_multipartite_mode_score" size-in-bits="64" elf-symbol-id="bicomm_multipartite_mode_score@@BICOMM_1.0">
<parameter type-id="47314cd4" />
<parameter type-id="9da381c4" />
<return type-id="a0eb0f08" />
</function-decl>
<function-decl name="bicomm_multipartite_score" size-in-bits="64" elf-symbol-id="bicomm_multipartite_score@@BICOMM_1.0">
<parameter type-id="47314cd4" />
<return type-id="a0eb0f08" />
</function-decl>
<function-decl name="bicomm_node_order" size-in-bits="64" elf-symbol-id="bicomm_node_order@@BICOMM_1.0">
<parameter type-id="4aafb922" />
<parameter type-id="9da381c4" />
<parameter type-id="f7c46aba" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_node_roles" size-in-bits="64" elf-symbol-id="bicomm_node_roles@@BICOMM_1.0">
<parameter type-id="7408d286" />
<parameter type-id="7408d286" />
<parameter type-id="9da381c4" />
<parameter type-id="f7c46aba" />
<parameter type-id="3ff5601b" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_node_shares" size-in-bits="64" elf-symbol-id="bicomm_node_shares@@BICOMM_1.0">
<parameter type-id="4aafb922" />
<parameter type-id="4aafb922" />
<parameter type-id="7408d286" />
<parameter type-id="cb785ebf" />
<parameter type-id="9da381c4" />
<parameter type-id="f7c46aba" />
<parameter type-id="c18ce00d" />
<parameter type-id="a0eb0f08" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_node_stability" size-in-bits="64" elf-symbol-id="bicomm_node_stability@@BICOMM_1.0">
<parameter type-id="7408d286" />
<parameter type-id="9da381c4" />
<parameter type-id="f7c46aba" />
<parameter type-id="9da381c4" />
<parameter type-id="eefa4921" />
<parameter type-id="43905cf5" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_normalized_modularity" size-in-bits="64" elf-symbol-id="bicomm_normalized_modularity@@BICOMM_1.0">
<parameter type-id="7408d286" />
<parameter type-id="f7c46aba" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_null_graph" size-in-bits="64" elf-symbol-id="bicomm_null_graph@@BICOMM_1.0">
<parameter type-id="1d0d2d3b" />
<parameter type-id="4d8ae534" />
<parameter type-id="d7bc778d" />
<parameter type-id="9c313c2d" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_null_model_name" size-in-bits="64" elf-symbol-id="bicomm_null_model_name@@BICOMM_1.0">
<parameter type-id="d7bc778d" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="bicomm_objective_create" size-in-bits="64" elf-symbol-id="bicomm_objective_create@@BICOMM_1.0">
<parameter type-id="c38d5d38" />
<parameter type-id="87f64329" />
<parameter type-id="8f061c46" />
<parameter type-id="eaa32e2f" />
<parameter type-id="a0eb0f08" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_objective_free" size-in-bits="64" elf-symbol-id="bicomm_objective_free@@BICOMM_1.0">
<parameter type-id="597a50c2" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="bicomm_objective_guimera" size-in-bits="64" elf-symbol-id="bicomm_objective_guimera@@BICOMM_1.0">
<parameter type-id="c38d5d38" />
<parameter type-id="87f64329" />
<parameter type-id="21ac0782" />
<parameter type-id="277081ea" />
<parameter type-id="a0eb0f08" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_objective_newman" size-in-bits="64" elf-symbol-id="bicomm_objective_newman@@BICOMM_1.0">
<parameter type-id="c38d5d38" />
<parameter type-id="87f64329" />
<parameter type-id="21ac0782" />
<parameter type-id="277081ea" />
<parameter type-id="a0eb0f08" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_objective_qb" size-in-bits="64" elf-symbol-id="bicomm_objective_qb@@BICOMM_1.0">
<parameter type-id="c38d5d38" />
<parameter type-id="87f64329" />
<parameter type-id="a0eb0f08" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_objective_qbg" size-in-bits="64" elf-symbol-id="bicomm_objective_qbg@@BICOMM_1.0">
<parameter type-id="c38d5d38" />
<parameter type-id="87f64329" />
<parameter type-id="a0eb0f08" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_optimizer_create" size-in-bits="64" elf-symbol-id="bicomm_optimizer_create@@BICOMM_1.0">
<parameter type-id="280af53c" />
<parameter type-id="87f64329" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_optimizer_free" size-in-bits="64" elf-symbol-id="bicomm_optimizer_free@@BICOMM_1.0">
<parameter type-id="04566b7e" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="bicomm_optimizer_set_effort" size-in-bits="64" elf-symbol-id="bicomm_optimizer_set_effort@@BICOMM_1.0">
<parameter type-id="04566b7e" />
<parameter type-id="1ed8438c" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_optimizer_set_max_communities" size-in-bits="64" elf-symbol-id="bicomm_optimizer_set_max_communities@@BICOMM_1.0">
<parameter type-id="04566b7e" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_optimizer_set_pins" size-in-bits="64" elf-symbol-id="bicomm_optimizer_set_pins@@BICOMM_1.0">
<parameter type-id="04566b7e" />
<parameter type-id="1f526493" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_optimizer_set_progress" size-in-bits="64" elf-symbol-id="bicomm_optimizer_set_progress@@BICOMM_1.0">
<parameter type-id="04566b7e" />
<parameter type-id="fcd0a3be" />
<parameter type-id="eaa32e2f" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_optimizer_set_seed" size-in-bits="64" elf-symbol-id="bicomm_optimizer_set_seed@@BICOMM_1.0">
<parameter type-id="04566b7e" />
<parameter type-id="9c313c2d" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_optimizer_set_start" size-in-bits="64" elf-symbol-id="bicomm_optimizer_set_start@@BICOMM_1.0">
<parameter type-id="04566b7e" />
<parameter type-id="f7c46aba" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_optimizer_set_threads" size-in-bits="64" elf-symbol-id="bicomm_optimizer_set_threads@@BICOMM_1.0">
<parameter type-id="04566b7e" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_optimizer_set_time_limit" size-in-bits="64" elf-symbol-id="bicomm_optimizer_set_time_limit@@BICOMM_1.0">
<parameter type-id="04566b7e" />
<parameter type-id="a0eb0f08" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_partition_community_count" size-in-bits="64" elf-symbol-id="bicomm_partition_community_count@@BICOMM_1.0">
<parameter type-id="f7c46aba" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_partition_copy_labels" size-in-bits="64" elf-symbol-id="bicomm_partition_copy_labels@@BICOMM_1.0">
<parameter type-id="4aafb922" />
<parameter type-id="9da381c4" />
<parameter type-id="f7c46aba" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_partition_free" size-in-bits="64" elf-symbol-id="bicomm_partition_free@@BICOMM_1.0">
<parameter type-id="6b81e2cd" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="bicomm_partition_from_labels" size-in-bits="64" elf-symbol-id="bicomm_partition_from_labels@@BICOMM_1.0">
<parameter type-id="247831a5" />
<parameter type-id="4d8ae534" />
<parameter type-id="1f526493" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_partition_graph" size-in-bits="64" elf-symbol-id="bicomm_partition_graph@@BICOMM_1.0">
<parameter type-id="f7c46aba" />
<return type-id="4d8ae534" />
</function-decl>
<function-decl name="bicomm_partition_label" size-in-bits="64" elf-symbol-id="bicomm_partition_label@@BICOMM_1.0">
<parameter type-id="f7c46aba" />
<parameter type-id="c18ce00d" />
<parameter type-id="9da381c4" />
<return type-id="3ff5601b" />
</function-decl>
<function-decl name="bicomm_partition_unattached_count" size-in-bits="64" elf-symbol-id="bicomm_partition_unattached_count@@BICOMM_1.0">
<parameter type-id="f7c46aba" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_plot_matrix" size-in-bits="64" elf-symbol-id="bicomm_plot_matrix@@BICOMM_1.0">
<parameter type-id="350a8d76" />
<parameter type-id="eaa32e2f" />
<parameter type-id="f7c46aba" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_plot_significance" size-in-bits="64" elf-symbol-id="bicomm_plot_significance@@BICOMM_1.0">
<parameter type-id="350a8d76" />
<parameter type-id="eaa32e2f" />
<parameter type-id="d298e7cb" />
<parameter type-id="a6370261" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_plot_sweep" size-in-bits="64" elf-symbol-id="bicomm_plot_sweep@@BICOMM_1.0">
<parameter type-id="350a8d76" />
<parameter type-id="eaa32e2f" />
<parameter type-id="26167ae0" />
<parameter type-id="eefa4921" />
<parameter type-id="80f4b756" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_project" size-in-bits="64" elf-symbol-id="bicomm_project@@BICOMM_1.0">
<parameter type-id="39ab8d58" />
<parameter type-id="4d8ae534" />
<parameter type-id="c18ce00d" />
<parameter type-id="bfa67f98" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_projection_copy_pairs" size-in-bits="64" elf-symbol-id="bicomm_projection_copy_pairs@@BICOMM_1.0">
<parameter type-id="4aafb922" />
<parameter type-id="4aafb922" />
<parameter type-id="7408d286" />
<parameter type-id="9da381c4" />
<parameter type-id="9da381c4" />
<parameter type-id="0fee7853" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_projection_free" size-in-bits="64" elf-symbol-id="bicomm_projection_free@@BICOMM_1.0">
<parameter type-id="d609f462" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="bicomm_projection_pair_count" size-in-bits="64" elf-symbol-id="bicomm_projection_pair_count@@BICOMM_1.0">
<parameter type-id="0fee7853" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_projection_size" size-in-bits="64" elf-symbol-id="bicomm_projection_size@@BICOMM_1.0">
<parameter type-id="cb785ebf" />
<parameter type-id="cb785ebf" />
<parameter type-id="4d8ae534" />
<parameter type-id="c18ce00d" />
<parameter type-id="bfa67f98" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_resolving_chi" size-in-bits="64" elf-symbol-id="bicomm_resolving_chi@@BICOMM_1.0">
<parameter type-id="7408d286" />
<parameter type-id="a0eb0f08" />
<parameter type-id="a0eb0f08" />
<parameter type-id="a0eb0f08" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_score" size-in-bits="64" elf-symbol-id="bicomm_score@@BICOMM_1.0">
<parameter type-id="7408d286" />
<parameter type-id="f7c46aba" />
<parameter type-id="eefa4921" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_score_communities" size-in-bits="64" elf-symbol-id="bicomm_score_communities@@BICOMM_1.0">
<parameter type-id="cda8a97e" />
<parameter type-id="9da381c4" />
<parameter type-id="f7c46aba" />
<parameter type-id="eefa4921" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_significance_from_scores" size-in-bits="64" elf-symbol-id="bicomm_significance_from_scores@@BICOMM_1.0">
<parameter type-id="a86e4942" />
<parameter type-id="a0eb0f08" />
<parameter type-id="a6370261" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_significance_test" size-in-bits="64" elf-symbol-id="bicomm_significance_test@@BICOMM_1.0">
<parameter type-id="a86e4942" />
<parameter type-id="7408d286" />
<parameter type-id="9da381c4" />
<parameter type-id="4d8ae534" />
<parameter type-id="eefa4921" />
<parameter type-id="43905cf5" />
<parameter type-id="0a799e20" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_status_name" size-in-bits="64" elf-symbol-id="bicomm_status_name@@BICOMM_1.0">
<parameter type-id="5ee17520" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="bicomm_sweep_copy_overlaps" size-in-bits="64" elf-symbol-id="bicomm_sweep_copy_overlaps@@BICOMM_1.0">
<parameter type-id="4aafb922" />
<parameter type-id="4aafb922" />
<parameter type-id="cb785ebf" />
<parameter type-id="9da381c4" />
<parameter type-id="26167ae0" />
<parameter type-id="9da381c4" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_sweep_found_count" size-in-bits="64" elf-symbol-id="bicomm_sweep_found_count@@BICOMM_1.0">
<parameter type-id="26167ae0" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_sweep_free" size-in-bits="64" elf-symbol-id="bicomm_sweep_free@@BICOMM_1.0">
<parameter type-id="0eb23797" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="bicomm_sweep_level" size-in-bits="64" elf-symbol-id="bicomm_sweep_level@@BICOMM_1.0">
<parameter type-id="26167ae0" />
<parameter type-id="9da381c4" />
<return type-id="948f71b2" />
</function-decl>
<function-decl name="bicomm_sweep_level_count" size-in-bits="64" elf-symbol-id="bicomm_sweep_level_count@@BICOMM_1.0">
<parameter type-id="26167ae0" />
<return type-id="9da381c4" />
</function-decl>
<function-decl name="bicomm_sweep_run" size-in-bits="64" elf-symbol-id="bicomm_sweep_run@@BICOMM_1.0">
<parameter type-id="df8dbe87" />
<parameter type-id="4d8ae534" />
<parameter type-id="eefa4921" />
<parameter type-id="43905cf5" />
<parameter type-id="73ed4a93" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_sweep_score_level" size-in-bits="64" elf-symbol-id="bicomm_sweep_score_level@@BICOMM_1.0">
<parameter type-id="7408d286" />
<parameter type-id="a6370261" />
<parameter type-id="9da381c4" />
<parameter type-id="26167ae0" />
<parameter type-id="9da381c4" />
<parameter type-id="eefa4921" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_version" size-in-bits="64" elf-symbol-id="bicomm_version@@BICOMM_1.0">
<return type-id="80f4b756" />
</function-decl>
<function-decl name="bicomm_walktrap" size-in-bits="64" elf-symbol-id="bicomm_walktrap@@BICOMM_1.0">
<parameter type-id="4c6475d4" />
<parameter type-id="4d8ae534" />
<parameter type-id="eefa4921" />
<parameter type-id="43905cf5" />
<parameter type-id="760f9475" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-decl>
<function-decl name="bicomm_write_to_stdio" size-in-bits="64" elf-symbol-id="bicomm_write_to_stdio@@BICOMM_1.0">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="b59d7dce" />
<return type-id="3ff5601b" />
</function-decl>
<function-type size-in-bits="64" id="30a2c257">
<parameter type-id="eaa32e2f" />
<parameter type-id="0d29e36f" />
<parameter type-id="e54d6759" />
<parameter type-id="7408d286" />
<return type-id="48b5725f" />
</function-type>
<function-type size-in-bits="64" id="4997a2ff">
<parameter type-id="eaa32e2f" />
<parameter type-id="0d29e36f" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-type>
<function-type size-in-bits="64" id="550a35bd">
<parameter type-id="eaa32e2f" />
<parameter type-id="b59d7dce" />
<parameter type-id="9d7962a8" />
<parameter type-id="eaa32e2f" />
<return type-id="48b5725f" />
</function-type>
<function-type size-in-bits="64" id="58de2d13">
<parameter type-id="eaa32e2f" />
<parameter type-id="a0eb0f08" />
<return type-id="8f92235e" />
</function-type>
<function-type size-in-bits="64" id="609191f2">
<parameter type-id="eaa32e2f" />
<parameter type-id="b59d7dce" />
<return type-id="48b5725f" />
</function-type>
<function-type size-in-bits="64" id="662663be">
<parameter type-id="eaa32e2f" />
<parameter type-id="a0eb0f08" />
<return type-id="3ff5601b" />
</function-type>
<function-type size-in-bits="64" id="696fd3b0">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="b59d7dce" />
<return type-id="eaa32e2f" />
</function-type>
<function-type size-in-bits="64" id="9dd29abf">
<parameter type-id="eaa32e2f" />
<parameter type-id="0d29e36f" />
<parameter type-id="e54d6759" />
<return type-id="a0eb0f08" />
</function-type>
<function-type size-in-bits="64" id="a1b11d6a">
<parameter type-id="eaa32e2f" />
<parameter type-id="0d29e36f" />
<parameter type-id="7372fd2c" />
<parameter type-id="7408d286" />
<return type-id="48b5725f" />
</function-type>
<function-type size-in-bits="64" id="c039af2e">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<return type-id="48b5725f" />
</function-type>
<function-type size-in-bits="64" id="c5c76c9c">
<parameter type-id="eaa32e2f" />
<return type-id="48b5725f" />
</function-type>
<function-type size-in-bits="64" id="ca4f66ef">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="b59d7dce" />
<return type-id="9da381c4" />
</function-type>
<function-type size-in-bits="64" id="ca4f66f0">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="b59d7dce" />
<return type-id="3ff5601b" />
</function-type>
<function-type size-in-bits="64" id="eb72e1e3">
<parameter type-id="eaa32e2f" />
<parameter type-id="4d8ae534" />
<parameter type-id="7408d286" />
<parameter type-id="9a60ff25" />
<return type-id="5ee17520" />
</function-type>
<pointer-type-def type-id="cd803ca9" size-in-bits="64" id="03df4239" />
<pointer-type-def type-id="a1b11d6a" size-in-bits="64" id="045389dc" />
<pointer-type-def type-id="de295d8d" size-in-bits="64" id="04566b7e" />
<pointer-type-def type-id="a1233d4a" size-in-bits="64" id="0a799e20" />
<pointer-type-def type-id="ab6a301f" size-in-bits="64" id="0d29e36f" />
<pointer-type-def type-id="051059fa" size-in-bits="64" id="0eb23797" />
<pointer-type-def type-id="7eece66b" size-in-bits="64" id="0fee7853" />
<pointer-type-def type-id="b99c00c9" size-in-bits="64" id="13956559" />
<pointer-type-def type-id="ddf20e93" size-in-bits="64" id="1d0d2d3b" />
<pointer-type-def type-id="922df12b" size-in-bits="64" id="1f526493" />
<pointer-type-def type-id="6b81e2cd" size-in-bits="64" id="247831a5" />
<pointer-type-def type-id="48bfe58a" size-in-bits="64" id="26167ae0" />
<pointer-type-def type-id="04566b7e" size-in-bits="64" id="280af53c" />
<pointer-type-def type-id="58de2d13" size-in-bits="64" id="2bd92d67" />
<pointer-type-def type-id="cf0e3114" size-in-bits="64" id="3157849a" />
<pointer-type-def type-id="558cf355" size-in-bits="64" id="35884c36" />
<pointer-type-def type-id="d609f462" size-in-bits="64" id="39ab8d58" />
<pointer-type-def type-id="4997a2ff" size-in-bits="64" id="3c506d83" />
<pointer-type-def type-id="96c5bf64" size-in-bits="64" id="3e480813" />
<pointer-type-def type-id="ca4f66ef" size-in-bits="64" id="40a3f6a3" />
<pointer-type-def type-id="ca4f66f0" size-in-bits="64" id="40a3f6a4" />
<pointer-type-def type-id="9f655c7d" size-in-bits="64" id="43905cf5" />
<pointer-type-def type-id="3e480813" size-in-bits="64" id="4464f1bb" />
<pointer-type-def type-id="30a2c257" size-in-bits="64" id="4543b913" />
<pointer-type-def type-id="e871d476" size-in-bits="64" id="47314cd4" />
<pointer-type-def type-id="662663be" size-in-bits="64" id="4aacc700" />
<pointer-type-def type-id="3ff5601b" size-in-bits="64" id="4aafb922" />
<pointer-type-def type-id="a14fa776" size-in-bits="64" id="4c6475d4" />
<pointer-type-def type-id="47aa9656" size-in-bits="64" id="4d8ae534" />
<pointer-type-def type-id="f07b7694" size-in-bits="64" id="505bed1a" />
<pointer-type-def type-id="cdd1c07f" size-in-bits="64" id="5631c5cf" />
<pointer-type-def type-id="819d9ea1" size-in-bits="64" id="597a50c2" />
<pointer-type-def type-id="550a35bd" size-in-bits="64" id="5ca57221" />
<pointer-type-def type-id="36a08244" size-in-bits="64" id="6b81e2cd" />
<pointer-type-def type-id="d4aef98e" size-in-bits="64" id="7372fd2c" />
<pointer-type-def type-id="190f332b" size-in-bits="64" id="73ed4a93" />
<pointer-type-def type-id="a0eb0f08" size-in-bits="64" id="7408d286" />
<pointer-type-def type-id="4f29f6fd" size-in-bits="64" id="760f9475" />
<pointer-type-def type-id="609191f2" size-in-bits="64" id="76794904" />
<pointer-type-def type-id="9c837c32" size-in-bits="64" id="7afc59c8" />
<pointer-type-def type-id="1d9651c3" size-in-bits="64" id="7ca2f1cb" />
<pointer-type-def type-id="d7a0ef82" size-in-bits="64" id="7fea66a5" />
<pointer-type-def type-id="9b45d938" size-in-bits="64" id="80f4b756" />
<pointer-type-def type-id="d68fbc94" size-in-bits="64" id="82461f1a" />
<pointer-type-def type-id="25ed8df9" size-in-bits="64" id="87f64329" />
<pointer-type-def type-id="f0ddb648" size-in-bits="64" id="8f061c46" />
<pointer-type-def type-id="7d8f3cc3" size-in-bits="64" id="917ce2cb" />
<pointer-type-def type-id="2f851eec" size-in-bits="64" id="948f71b2" />
<pointer-type-def type-id="c8e37f68" size-in-bits="64" id="9a60ff25" />
<pointer-type-def type-id="609e3eac" size-in-bits="64" id="9f1c6cf2" />
<pointer-type-def type-id="a61871ef" size-in-bits="64" id="a14fa776" />
<pointer-type-def type-id="47f62a73" size-in-bits="64" id="a184aa1b" />
<pointer-type-def type-id="c80c3491" size-in-bits="64" id="a6370261" />
<pointer-type-def type-id="fcb71fd3" size-in-bits="64" id="a86e4942" />
<pointer-type-def type-id="e10944ed" size-in-bits="64" id="a90af7e4" />
<pointer-type-def type-id="eb72e1e3" size-in-bits="64" id="ac337457" />
<pointer-type-def type-id="963e2b01" size-in-bits="64" id="aeddf4b1" />
<pointer-type-def type-id="696fd3b0" size-in-bits="64" id="b3d6475a" />
<pointer-type-def type-id="9dd29abf" size-in-bits="64" id="b4079a73" />
<pointer-type-def type-id="c5c76c9c" size-in-bits="64" id="b7f9d8e6" />
<pointer-type-def type-id="7c53a122" size-in-bits="64" id="bfa67f98" />
<pointer-type-def type-id="597a50c2" size-in-bits="64" id="c38d5d38" />
<pointer-type-def type-id="048a70b5" size-in-bits="64" id="c4ef4a4d" />
<pointer-type-def type-id="4f6707e6" size-in-bits="64" id="cb314624" />
<pointer-type-def type-id="9da381c4" size-in-bits="64" id="cb785ebf" />
<pointer-type-def type-id="b0ec1760" size-in-bits="64" id="cda8a97e" />
<pointer-type-def type-id="66da43c3" size-in-bits="64" id="d298e7cb" />
<pointer-type-def type-id="f4be32bb" size-in-bits="64" id="d609f462" />
<pointer-type-def type-id="3defb4e6" size-in-bits="64" id="ddf20e93" />
<pointer-type-def type-id="c039af2e" size-in-bits="64" id="debb4ee8" />
<pointer-type-def type-id="0eb23797" size-in-bits="64" id="df8dbe87" />
<pointer-type-def type-id="21b25dff" size-in-bits="64" id="e0c9b64f" />
<pointer-type-def type-id="cc8d36c9" size-in-bits="64" id="e54d6759" />
<pointer-type-def type-id="a65de7a6" size-in-bits="64" id="e7ef6ee5" />
<pointer-type-def type-id="48b5725f" size-in-bits="64" id="eaa32e2f" />
<pointer-type-def type-id="e7ef6ee5" size-in-bits="64" id="eceb6fdd" />
<pointer-type-def type-id="7fea66a5" size-in-bits="64" id="ecff731d" />
<pointer-type-def type-id="92130ad1" size-in-bits="64" id="eefa4921" />
<pointer-type-def type-id="bb9e06b4" size-in-bits="64" id="f7c46aba" />
<qualified-type-def type-id="8d219fa5" const="yes" id="048a70b5" />
<qualified-type-def type-id="c846b75b" const="yes" id="190f332b" />
<qualified-type-def type-id="66556e13" const="yes" id="1d9651c3" />
<qualified-type-def type-id="a61871ef" const="yes" id="21b25dff" />
<qualified-type-def type-id="a193cee9" const="yes" id="25ed8df9" />
<qualified-type-def type-id="8048109c" const="yes" id="2f851eec" />
<qualified-type-def type-id="3defb4e6" const="yes" id="47aa9656" />
<qualified-type-def type-id="e651d483" const="yes" id="47f62a73" />
<qualified-type-def type-id="051059fa" const="yes" id="48bfe58a" />
<qualified-type-def type-id="2b9bbced" const="yes" id="4f29f6fd" />
<qualified-type-def type-id="7a175d56" const="yes" id="4f6707e6" />
<qualified-type-def type-id="314f511c" const="yes" id="609e3eac" />
<qualified-type-def type-id="fcb71fd3" const="yes" id="66da43c3" />
<qualified-type-def type-id="e62f7ab2" const="yes" id="7c53a122" />
<qualified-type-def type-id="ae51fc13" const="yes" id="7d8f3cc3" />
<qualified-type-def type-id="f4be32bb" const="yes" id="7eece66b" />
<qualified-type-def type-id="819d9ea1" const="yes" id="92130ad1" />
<qualified-type-def type-id="3ff5601b" const="yes" id="922df12b" />
<qualified-type-def type-id="1d3ac1f1" const="yes" id="963e2b01" />
<qualified-type-def type-id="a84c031d" const="yes" id="9b45d938" />
<qualified-type-def type-id="d7a0ef82" const="yes" id="9c837c32" />
<qualified-type-def type-id="de295d8d" const="yes" id="9f655c7d" />
<qualified-type-def type-id="5cd2229a" const="yes" id="a1233d4a" />
<qualified-type-def type-id="da950b2f" const="yes" id="ab6a301f" />
<qualified-type-def type-id="3d59ea10" const="yes" id="b0ec1760" />
<qualified-type-def type-id="80f4b756" const="yes" id="b99c00c9" />
<qualified-type-def type-id="36a08244" const="yes" id="bb9e06b4" />
<qualified-type-def type-id="a0eb0f08" const="yes" id="c80c3491" />
<qualified-type-def type-id="ffd8ea99" const="yes" id="cc8d36c9" />
<qualified-type-def type-id="a6fa84f9" const="yes" id="cd803ca9" />
<qualified-type-def type-id="40970e8f" const="yes" id="cdd1c07f" />
<qualified-type-def type-id="96c5bf64" const="yes" id="cf0e3114" />
<qualified-type-def type-id="e38e3a9e" const="yes" id="d4aef98e" />
<qualified-type-def type-id="fb143bc4" const="yes" id="d68fbc94" />
<qualified-type-def type-id="a65de7a6" const="yes" id="e871d476" />
<qualified-type-def type-id="9da381c4" const="yes" id="f07b7694" />
<qualified-type-def type-id="30fe4918" const="yes" id="f0ddb648" />
<type-decl name="char" size-in-bits="8" id="a84c031d" />
<type-decl name="double" size-in-bits="64" id="a0eb0f08" />
<type-decl name="int" size-in-bits="32" id="95e97e5e" />
<type-decl name="long int" size-in-bits="64" id="95e97e5f" />
<type-decl name="unsigned int" size-in-bits="32" id="f0981eec" />
<type-decl name="unsigned long int" size-in-bits="64" id="f0981eeb" />
<type-decl name="void" id="48b5725f" />
<typedef-decl name="__int32_t" type-id="95e97e5e" id="33f57a65" />
<typedef-decl name="__int64_t" type-id="95e97e5f" id="0c9942d2" />
<typedef-decl name="__uint32_t" type-id="f0981eec" id="62f1140c" />
<typedef-decl name="__uint64_t" type-id="f0981eeb" id="8910171f" />
<typedef-decl name="bicomm_array_options" type-id="7713fafb" id="7a175d56" />
<typedef-decl name="bicomm_choice" type-id="3ff5601b" id="ed965d9d" />
<typedef-decl name="bicomm_community_table" type-id="c76c6c69" id="3d59ea10" />
<typedef-decl name="bicomm_constants" type-id="9464264e" id="da950b2f" />
<typedef-decl name="bicomm_context" type-id="28897958" id="a193cee9" />
<typedef-decl name="bicomm_dendrogram" type-id="5fb7ddb0" id="a61871ef" />
<typedef-decl name="bicomm_domain" type-id="3ff5601b" id="21ac0782" />
<typedef-decl name="bicomm_dual" type-id="529c79e3" id="96c5bf64" />
<typedef-decl name="bicomm_dual_method" type-id="3ff5601b" id="b0d9b704" />
<typedef-decl name="bicomm_dual_options" type-id="9445b42a" id="a6fa84f9" />
<typedef-decl name="bicomm_effort" type-id="3ff5601b" id="1ed8438c" />
<typedef-decl name="bicomm_error" type-id="63fee235" id="c8e37f68" />
<typedef-decl name="bicomm_format" type-id="3ff5601b" id="e10944ed" />
<typedef-decl name="bicomm_graph" type-id="c102f3d3" id="3defb4e6" />
<typedef-decl name="bicomm_layer" type-id="03c4048a" id="ae51fc13" />
<typedef-decl name="bicomm_level" type-id="ccecdaf9" id="8048109c" />
<typedef-decl name="bicomm_melamed_design" type-id="3ff5601b" id="22740a9a" />
<typedef-decl name="bicomm_melamed_model" type-id="c99579fc" id="1d3ac1f1" />
<typedef-decl name="bicomm_membership" type-id="8f49eab5" id="d7a0ef82" />
<typedef-decl name="bicomm_multipartite" type-id="2b2a0635" id="a65de7a6" />
<typedef-decl name="bicomm_node_attribute" type-id="538bd6de" id="8d219fa5" />
<typedef-decl name="bicomm_null_model" type-id="3ff5601b" id="d7bc778d" />
<typedef-decl name="bicomm_objective" type-id="9c910704" id="819d9ea1" />
<typedef-decl name="bicomm_objective_vtable" type-id="d83d00ef" id="30fe4918" />
<typedef-decl name="bicomm_optimizer" type-id="5de49808" id="de295d8d" />
<typedef-decl name="bicomm_partition" type-id="da3e8f8d" id="36a08244" />
<typedef-decl name="bicomm_planted_model" type-id="ea15f36d" id="fb143bc4" />
<typedef-decl name="bicomm_progress_fn" type-id="4aacc700" id="fcd0a3be" />
<typedef-decl name="bicomm_projection" type-id="7d3ff854" id="f4be32bb" />
<typedef-decl name="bicomm_projection_options" type-id="979d9de9" id="e62f7ab2" />
<typedef-decl name="bicomm_read_fn" type-id="40a3f6a3" id="42f731db" />
<typedef-decl name="bicomm_read_options" type-id="45cd78c4" id="40970e8f" />
<typedef-decl name="bicomm_read_report" type-id="ab4d8ab0" id="558cf355" />
<typedef-decl name="bicomm_side" type-id="3ff5601b" id="c18ce00d" />
<typedef-decl name="bicomm_significance" type-id="749115b4" id="fcb71fd3" />
<typedef-decl name="bicomm_significance_options" type-id="eb076709" id="5cd2229a" />
<typedef-decl name="bicomm_source" type-id="71fee72c" id="66556e13" />
<typedef-decl name="bicomm_status" type-id="3ff5601b" id="5ee17520" />
<typedef-decl name="bicomm_sweep" type-id="6434ab9f" id="051059fa" />
<typedef-decl name="bicomm_sweep_options" type-id="c8c58fde" id="c846b75b" />
<typedef-decl name="bicomm_task_fn" type-id="76794904" id="9d7962a8" />
<typedef-decl name="bicomm_totals" type-id="b029a5d6" id="ffd8ea99" />
<typedef-decl name="bicomm_totals_batch" type-id="f46cf95d" id="e38e3a9e" />
<typedef-decl name="bicomm_two_cliques" type-id="be2bac2a" id="e651d483" />
<typedef-decl name="bicomm_type" type-id="3ff5601b" id="3e9ef67e" />
<typedef-decl name="bicomm_walktrap_options" type-id="57a97836" id="2b9bbced" />
<typedef-decl name="bicomm_weighting" type-id="3ff5601b" id="277081ea" />
<typedef-decl name="bicomm_wiring" type-id="3ff5601b" id="95cedcfc" />
<typedef-decl name="bicomm_write_fn" type-id="40a3f6a4" id="350a8d76" />
<typedef-decl name="bicomm_write_options" type-id="ce1c0605" id="314f511c" />
<typedef-decl name="int32_t" type-id="33f57a65" id="3ff5601b" />
<typedef-decl name="int64_t" type-id="0c9942d2" id="9da381c4" />
<typedef-decl name="size_t" type-id="f0981eeb" id="b59d7dce" />
<typedef-decl name="uint32_t" type-id="62f1140c" id="8f92235e" />
<typedef-decl name="uint64_t" type-id="8910171f" id="9c313c2d" />
</abi-instr>
</abi-corpus>
