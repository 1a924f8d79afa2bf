package org.halfplane.geometry;

import java.util.BitSet;

/**
 * A convex piece of the view in which every node stays on or stays off. Do not modify its array or set.
 *
 * @param polygon u, v pairs, anticlockwise
 * @param on the indexes of the lines that are on in this cell
 * @param share its area as a share of the view's
 */
public record RegionCell(double[] polygon, BitSet on, double share, double centreU, double centreV) {
    /** A digit for each line, such as "110" if the first two of three lines are on. */
    public String code(int lines) {
        StringBuilder code = new StringBuilder(lines);
        for (int line = 0; line < lines; line++) {
            code.append(on.get(line) ? '1' : '0');
        }
        return code.toString();
    }
}
