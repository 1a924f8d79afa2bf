package org.halfplane.plot.region;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.halfplane.geometry.Slice;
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

    RegionLayout(Scene scene, Slice slice, Axes axes, List<Trail> trails, Points points) {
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

    /** The table's row that is drawn here, or -1. */
    public int rowAt(double x, double y) {
        int point = scene.view().shows(View.Layer.POINTS) ? points.at(x, y) : -1;
        return point < 0 ? -1 : points.cloud.rows()[point];
    }
}
