package org.halfplane.problem;

import org.halfplane.model.Model;

/** A model and the problem that it was fitted to. */
public record FittedModel(Problem problem, Model model) {}
