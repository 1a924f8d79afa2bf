package org.halfplane.plot.region;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.halfplane.data.Words;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.View;

/** Where everything in a drawn region plot lies, for the pointer. */
public final class RegionLayout {
    private static final double REACH = 7;

    private final Scene scene;
    private final Slice slice;
    private final Axes axes;
    private final List<Trail> trails;
    private final Points points;
    private final Optional<Tiling> tiling;

    RegionLayout(Scene scene, Slice slice, Axes axes, List<Trail> trails, Points points, Optional<Tiling> tiling) {
        this.tiling = tiling;
        this.scene = scene;
        this.slice = slice;
        this.axes = axes;
        this.trails = scene.view().shows(View.Layer.LINES) ? List.copyOf(trails) : List.of();
        this.points = points;
    }

    public Scene scene() {
        return scene;
    }

    public Slice slice() {
        return slice;
    }

    public Axes axes() {
        return axes;
    }

    public Optional<Trail> trailOf(int node) {
        return trails.stream().filter(trail -> trail.node() == node).findFirst();
    }

    public Optional<Trail> trailAt(double x, double y) {
        return trails.stream()
                .filter(trail -> trail.within().contains(x, y) && Math.abs(trail.offset(x, y)) <= REACH)
                .min(Comparator.comparingDouble(
                        trail -> Math.abs(trail.offset(x, y)) - (trail.node() == scene.handled() ? 3 : 0)));
    }

    /** The axes that the data fill. */
    public Axes home() {
        return new Axes(axes.box(), points.cloud.x(), points.cloud.y());
    }

    /** "v1 5.20   v2 4.10  →  signal 0.999", and the cell if cells are shown. */
    public String readout(double x, double y) {
        double[] values = slice.values(axes.u(x), axes.v(y));
        StringBuilder text = new StringBuilder();
        tiling.flatMap(cells -> cells.describe(axes.u(x), axes.v(y)))
                .ifPresent(cell -> text.append(cell).append("   ·   "));
        for (int input : new int[] {slice.x(), slice.y()}) {
            if (input != Slice.NO_INPUT) {
                text.append(slice.input(input).name())
                        .append(' ')
                        .append(slice.input(input).describe(values[input]))
                        .append("   ");
            }
        }
        double[] answers = slice.formula().answer(values);
        Target target = scene.model().target();
        int k = target instanceof Target.Numbers
                ? scene.view().answer()
                : answers.length == 2 ? 0 : slice.formula().choose(answers);
        String answer = target instanceof Target.Numbers numbers
                ? numbers.quantities().get(k).describe(answers[k])
                : Words.fixed(answers[k], 3);
        return text + "→   " + target.names().get(k) + " " + answer;
    }

    /** The table's row that is drawn here, or -1. */
    public int rowAt(double x, double y) {
        int point = scene.view().shows(View.Layer.POINTS) ? points.at(x, y) : -1;
        return point < 0 ? -1 : points.cloud.rows()[point];
    }
}
