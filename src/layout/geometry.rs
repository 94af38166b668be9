//! Points and segments in the plane.

pub type Point = [f64; 2];

pub fn squared_distance([x, y]: Point, [other_x, other_y]: Point) -> f64 {
    (x - other_x).powi(2) + (y - other_y).powi(2)
}

pub fn distance(one: Point, other: Point) -> f64 {
    squared_distance(one, other).sqrt()
}

/// The square of the distance from a point to the nearest point of a segment.
pub fn squared_gap(point: Point, [from, to]: [Point; 2]) -> f64 {
    let way = [to[0] - from[0], to[1] - from[1]];
    let along = (point[0] - from[0]) * way[0] + (point[1] - from[1]) * way[1];
    let part = (along / squared_distance(from, to).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    squared_distance(point, [from[0] + part * way[0], from[1] + part * way[1]])
}

/// Whether two segments cross. Two that share an end do not.
pub fn crosses(one: [Point; 2], other: [Point; 2]) -> bool {
    let side = |[from, to]: [Point; 2], [x, y]: Point| {
        (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0])
    };
    let parts = |line, [first, second]: [Point; 2]| side(line, first) * side(line, second) < 0.0;
    parts(one, other) && parts(other, one)
}

/// The points, turned so that they spread most from left to right.
pub fn lying_flat(points: &[Point]) -> Vec<Point> {
    let mean =
        |of: &dyn Fn(Point) -> f64| points.iter().map(|&point| of(point)).sum::<f64>() / points.len() as f64;
    let [middle_x, middle_y] = [mean(&|[x, _]| x), mean(&|[_, y]| y)];
    let covariance = mean(&|[x, y]| (x - middle_x) * (y - middle_y));
    let excess = mean(&|[x, y]| (x - middle_x).powi(2) - (y - middle_y).powi(2));
    let (sine, cosine) = ((2.0 * covariance).atan2(excess) / 2.0).sin_cos();
    points.iter().map(|&[x, y]| [x * cosine + y * sine, y * cosine - x * sine]).collect()
}

/// The lowest of the points' coordinates along an axis, and how far they spread.
pub fn extent(points: impl Iterator<Item = Point> + Clone, axis: usize) -> (f64, f64) {
    let low = points.clone().map(|point| point[axis]).fold(f64::INFINITY, f64::min);
    (low, points.map(|point| point[axis] - low).fold(0.0, f64::max))
}

/// The points, stretched to fill a frame from the origin. A flat shape is not stretched to more than twice its height.
pub fn filling(points: &[Point], frame: Point) -> Vec<Point> {
    let [(left, width), (top, height)] = [0, 1].map(|axis| extent(points.iter().copied(), axis));
    let across = frame[0] / width.max(f64::EPSILON);
    let down = (frame[1] / height.max(f64::EPSILON)).min(2.0 * across);
    let margin = (frame[1] - height * down) / 2.0;
    points.iter().map(|&[x, y]| [(x - left) * across, margin + (y - top) * down]).collect()
}
