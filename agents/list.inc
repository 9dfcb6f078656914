// The list of agents. Each line names the function, in namespace tablier, that gives an AgentKind.

// One look ahead, or none
TABLIER_AGENT(random_kind)
TABLIER_AGENT(greedy_kind)
TABLIER_AGENT(policy_kind)

// Tree search
TABLIER_AGENT(mcts_kind)
TABLIER_AGENT(puct_kind)
TABLIER_AGENT(gumbel_kind)
TABLIER_AGENT(ismcts_kind)

// Search to a depth
TABLIER_AGENT(alphabeta_kind)
TABLIER_AGENT(expectimax_kind)

// Shots
TABLIER_AGENT(shots_kind)

// The strongest
TABLIER_AGENT(best_kind)
TABLIER_AGENT(perfect_kind)

// The yardstick
TABLIER_AGENT(reference_kind)

// Outside engines
#ifdef TABLIER_LINUX
TABLIER_AGENT(ugi_kind)
TABLIER_AGENT(hub_kind)
TABLIER_AGENT(dxp_kind)
TABLIER_AGENT(sanmill_kind)
TABLIER_AGENT(gnubg_kind)
#endif
