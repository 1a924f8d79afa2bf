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

/** Draws a hidden space of three nodes as a cube in parallel projection. {@code side} is in layout units. */
record CubePainter(Surface surface, Box area, HiddenSpace space, CubeRotation rotation, double side) {
    CubePainter(Surface surface, Box area, HiddenSpace space, CubeRotation rotation) {
        this(surface, area, space, rotation, sideToFit(area, rotation));
    }

    private static double sideToFit(Box area, CubeRotation rotation) {
        double wide = 0;
        double high = 0;
        for (int corner = 0; corner < 8; corner++) {
            double[] rotated = rotation.apply(RowMarkers.cornerPoint(corner));
            wide = Math.max(wide, 2 * rotated[0]);
            high = Math.max(high, 2 * rotated[1]);
        }
        // The minimum of 1.42 keeps the cube's size constant, except at the steepest rotations.
        return Math.max(
                20, Math.min((area.width() - 110) / Math.max(1.42, wide), (area.height() - 90) / Math.max(1.42, high)));
    }

    RowMarkers draw(AxisTags tags) {
        Palette palette = surface.palette();
        drawBackWalls();
        drawEdges(tags);
        double[][] points = space.points();
        RowMarkers markers = new RowMarkers(space, points, this::place);
        // With two classes, draw the class behind the plane first, so that it shows through the plane.
        int beyond = space.sums.size() != 2 ? -1 : rotation.faces(space.sums.get(0)) ? 1 : 0;
        if (beyond >= 0) {
            markers.draw(surface, area, i -> space.classAt(points[i]) == beyond);
        }
        for (DecisionFaces.Face face : new DecisionFaces(space).faces(5)) {
            boolean level = !Double.isNaN(face.shade());
            int colour = level ? palette.valueColour(face.shade()) : palette.foreground();
            surface.fill(Colours.fade(colour, level ? 0.25 : 0.14), path(face.polygon()));
            surface.outline(LineStyle.of(colour, level ? 1.2 : 1.8), path(face.polygon()));
        }
        markers.draw(surface, area, i -> beyond < 0 || space.classAt(points[i]) != beyond);
        drawLabels(tags, markers);
        return markers;
    }

    private void drawBackWalls() {
        Palette palette = surface.palette();
        for (int axis = 0; axis < 3; axis++) {
            OutputPlane along = OutputPlane.coordinate(axis);
            List<double[]> wall = along.minus(rotation.faces(along) ? 0 : 1).inCube();
            surface.fill(Colours.mix(palette.background(), palette.muted(), 0.04 + 0.025 * axis), path(wall));
            for (int k = 0; space.target == null && k < space.sums.size(); k++) {
                int region = Colours.mix(palette.region(k), palette.background(), 0.55 - 0.17 * axis);
                surface.fill(region, path(new DecisionFaces(space).winningPart(wall, k, k)));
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

    private void drawLabels(AxisTags tags, RowMarkers markers) {
        for (int corner = 0; corner < 8 && space.hasCorners(); corner++) {
            double[] at = place(RowMarkers.cornerPoint(corner));
            double outward = (at[1] < area.centreY() ? -1 : 1) * (markers.spreadRadius(corner) + 14);
            tags.drawCorner(corner, markers.countAt(corner), at[0], at[1] + outward);
        }
        TextStyle style = surface.mutedText().centred();
        for (int d = 0; d < 3; d++) {
            Axis axis = space.axes.get(d);
            for (Axis.Tick tick : space.hasCorners() ? List.<Axis.Tick>of() : axis.ticks(4)) {
                double along = (tick.at() - axis.min()) / axis.span();
                double[] at = beside(d, along, 14);
                // Leave out the first tick of each axis: the three would overlap at the common corner.
                surface.text(style, along > 0.05 ? tick.text() : "", at[0], at[1]);
            }
            double[] at = beside(d, 0.5, space.hasCorners() ? 22 : 42);
            tags.drawName(d, at[0], at[1]);
        }
    }

    /** The point at this distance from an axis, on the side away from the cube's centre. */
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
        double[] rotated = rotation.apply(point);
        return new double[] {area.centreX() + side * rotated[0], area.centreY() - side * rotated[1]};
    }

    private double[] path(List<double[]> polygon) {
        return polygon.stream().map(this::place).flatMapToDouble(Arrays::stream).toArray();
    }
}
