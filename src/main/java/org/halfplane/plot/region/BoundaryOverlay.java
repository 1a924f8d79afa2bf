package org.halfplane.plot.region;

import org.halfplane.model.Model;

/**
 * Another model whose boundary is drawn over the regions, if it has the plot's inputs and target.
 *
 * @param label its key in the legend, which overlays with the same label share
 * @param faint one of many, like the fits from several seeds
 */
public record BoundaryOverlay(String label, Model model, boolean faint) {}
