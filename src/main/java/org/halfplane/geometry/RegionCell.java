package org.halfplane.geometry;

import java.util.BitSet;

/**
 * A convex piece of the view in which no node changes side. Its array and set are read-only.
 *
 * @param polygon u, v pairs, anticlockwise
 * @param on the lines whose on side it lies on
 * @param share its area as a share of the view's
 */
public record RegionCell(double[] polygon, BitSet on, double share, double centreU, double centreV) {
    /** "110" for a cell that is on for the first two of three lines. */
    public String code(int lines) {
        StringBuilder code = new StringBuilder(lines);
        for (int line = 0; line < lines; line++) {
            code.append(on.get(line) ? '1' : '0');
        }
        return code.toString();
    }
}
