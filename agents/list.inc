// The list of agents. Each line names the function, in namespace tablier, that gives an AgentKind.

// One look ahead, or none
TABLIER_AGENT(random_kind)

// Tree search

// Search to a depth

// Shots

// The strongest

// Outside engines
