package org.halfplane.plot.hidden;

import java.util.Arrays;
import java.util.List;
import org.halfplane.plot.Axis;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;

/** A hidden space of three nodes, in parallel projection. */
final class CubePainter {
    private final Surface surface;
    private final Box area;
    private final HiddenSpace space;
    private final DecisionFaces boundaries;
    private final CubeRotation rotation;
    private final double side;

    CubePainter(Surface surface, Box area, HiddenSpace space, CubeRotation rotation) {
        this.surface = surface;
        this.area = area;
        this.space = space;
        boundaries = new DecisionFaces(space);
        this.rotation = rotation;
        double wide = 0;
        double high = 0;
        for (int corner = 0; corner < 8; corner++) {
            double[] turned = rotation.apply(RowMarkers.cornerPoint(corner));
            wide = Math.max(wide, 2 * turned[0]);
            high = Math.max(high, 2 * turned[1]);
        }
        // The floors keep its size steady through all but the steepest turns.
        side = Math.max(
                20, Math.min((area.width() - 110) / Math.max(1.42, wide), (area.height() - 90) / Math.max(1.42, high)));
    }

    RowMarkers draw(AxisTags tags) {
        Palette palette = surface.palette();
        drawBackWalls();
        drawEdges(tags);
        double[][] points = new double[space.size()][];
        Arrays.setAll(points, space::point);
        RowMarkers dots = new RowMarkers(space, points, this::place);
        // Of two classes, the one beyond the plane is seen through it.
        int beyond = space.sums.size() != 2 ? -1 : rotation.faces(space.sums.get(0)) ? 1 : 0;
        if (beyond >= 0) {
            dots.draw(surface, area, i -> space.classAt(points[i]) == beyond);
        }
        for (DecisionFaces.Face face : boundaries.faces(5)) {
            boolean level = !Double.isNaN(face.shade());
            int colour = level ? palette.valueColour(face.shade()) : palette.foreground();
            surface.fill(Colours.fade(colour, level ? 0.25 : 0.14), path(face.polygon()));
            surface.outline(LineStyle.of(colour, level ? 1.2 : 1.8), path(face.polygon()));
        }
        dots.draw(surface, area, i -> beyond < 0 || space.classAt(points[i]) != beyond);
        drawLabels(tags, dots);
        return dots;
    }

    private void drawBackWalls() {
        Palette palette = surface.palette();
        for (int axis = 0; axis < 3; axis++) {
            OutputPlane along = new OutputPlane(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0, 0);
            List<double[]> wall = along.minus(rotation.faces(along) ? 0 : 1).inCube();
            surface.fill(Colours.mix(palette.background(), palette.muted(), 0.04 + 0.025 * axis), path(wall));
            for (int k = 0; space.target() == null && k < space.sums.size(); k++) {
                int region = Colours.mix(palette.region(k), palette.background(), 0.55 - 0.17 * axis);
                surface.fill(region, path(boundaries.winningPart(wall, k, k)));
            }
        }
    }

    private void drawEdges(AxisTags tags) {
        LineStyle plain = LineStyle.of(Colours.fade(surface.palette().muted(), 0.6), 1);
        for (int corner = 7; corner >= 0; corner--) {
            for (int axis = 0; axis < 3; axis++) {
                if ((corner >> axis & 1) == 0) {
                    List<double[]> edge =
                            List.of(RowMarkers.cornerPoint(corner), RowMarkers.cornerPoint(corner | 1 << axis));
                    surface.line(corner == 0 ? tags.lineStyle(axis) : plain, path(edge));
                }
            }
        }
    }

    private void drawLabels(AxisTags tags, RowMarkers dots) {
        for (int corner = 0; corner < 8 && space.hasCorners(); corner++) {
            double[] at = place(RowMarkers.cornerPoint(corner));
            double outward = (at[1] < area.centreY() ? -1 : 1) * (dots.spreadRadius(corner) + 14);
            tags.drawCorner(corner, dots.countAt(corner), at[0], at[1] + outward);
        }
        TextStyle type = TextStyle.of(surface.palette().muted()).centred();
        for (int d = 0; d < 3; d++) {
            Axis axis = space.axes.get(d);
            for (Axis.Tick tick : space.hasCorners() ? List.<Axis.Tick>of() : axis.ticks(4)) {
                double along = (tick.at() - axis.min()) / axis.span();
                double[] at = beside(d, along, 14);
                // The three axes' first ticks would meet at their common corner.
                surface.text(type, along > 0.05 ? tick.text() : "", at[0], at[1]);
            }
            double[] at = beside(d, 0.5, space.hasCorners() ? 22 : 42);
            tags.drawName(d, at[0], at[1]);
        }
    }

    /** A spot at this distance from an axis, on the side away from the cube's centre. */
    private double[] beside(int axis, double along, double distance) {
        double[] point = new double[3];
        point[axis] = 0.5;
        double[] middle = place(point);
        double angle = Math.atan2(middle[1] - area.centreY(), middle[0] - area.centreX());
        point[axis] = along;
        double[] at = place(point);
        return new double[] {at[0] + 1.3 * distance * Math.cos(angle), at[1] + distance * Math.sin(angle)};
    }

    private double[] place(double[] point) {
        double[] turned = rotation.apply(point);
        return new double[] {area.centreX() + side * turned[0], area.centreY() - side * turned[1]};
    }

    private double[] path(List<double[]> polygon) {
        return polygon.stream().map(this::place).flatMapToDouble(Arrays::stream).toArray();
    }
}
