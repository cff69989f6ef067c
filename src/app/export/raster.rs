//! Paints egui's triangles into an image, at any size and with no GPU.

use std::{mem, ops::Range};

use egui::{
    ClippedPrimitive, Color32, ColorImage, ImageData, Pos2, Rect, TextureId, Vec2,
    epaint::{ImageDelta, Primitive, Vertex},
    pos2,
};

use crate::views::common::slide::{SCALE, Slide};

/// One frame, ready to paint on any thread. Its only texture is the font's.
pub struct Scene {
    size: Vec2,
    primitives: Vec<ClippedPrimitive>,
    font: ColorImage,
}

impl Scene {
    pub fn new(mut slide: Slide) -> Self {
        let mut font = ColorImage::default();
        let mut shapes = Vec::new();
        for frame in &mut slide.frames {
            let font_deltas = frame.textures_delta.set.remove(&TextureId::default());
            for delta in font_deltas.unwrap_or_default() {
                update_texture(&mut font, &delta);
            }
            shapes = mem::take(&mut frame.shapes);
        }
        Self { size: slide.size, primitives: slide.ctx.tessellate(shapes, SCALE), font }
    }

    pub fn paint(&self) -> ColorImage {
        let pixels = self.size * SCALE;
        let mut image = ColorImage::filled([pixels.x as usize, pixels.y as usize], Color32::WHITE);
        for ClippedPrimitive { clip_rect, primitive } in &self.primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let clip = (*clip_rect * SCALE).intersect(Rect::from_min_size(Pos2::ZERO, pixels));
            for indices in mesh.triangles() {
                let vertices = indices.map(|index| mesh.vertices[index as usize]);
                self.paint_triangle(&mut image, clip, &vertices);
            }
        }
        image
    }

    fn paint_triangle(&self, image: &mut ColorImage, clip: Rect, vertices: &[Vertex; 3]) {
        let Some(triangle) = Triangle::new(vertices.map(|vertex| vertex.pos * SCALE)) else {
            return;
        };
        let bounds = Rect::from_points(&triangle.corners).intersect(clip);
        // Most of a figure is panels and cells of one colour, which need no mixing.
        let [first, ..] = vertices;
        let is_flat =
            vertices.iter().all(|other| other.color == first.color && other.uv == first.uv);
        let first_color = self.color(vertices, [1.0, 0.0, 0.0]);
        let width = image.width();
        let pixels = image.pixels_mut();
        for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
            let row = &mut pixels[y * width..];
            for x in triangle.columns_inside(y, bounds) {
                if is_flat && first_color.is_opaque() {
                    row[x] = first_color;
                } else {
                    let weights = triangle.weights_at(pixel_centre(x as f32, y as f32));
                    row[x] = row[x].blend(self.color(vertices, weights));
                }
            }
        }
    }

    /// The vertices' colours, mixed by these weights, times the font's texture there.
    fn color(&self, vertices: &[Vertex; 3], weights: [f32; 3]) -> Color32 {
        let mix = |[a, b, c]: [f32; 3]| a * weights[0] + b * weights[1] + c * weights[2];
        let texel = |share: f32, size: usize| ((share * size as f32) as usize).min(size - 1);
        let column = texel(mix(vertices.map(|vertex| vertex.uv.x)), self.font.width());
        let row = texel(mix(vertices.map(|vertex| vertex.uv.y)), self.font.height());
        let channel =
            |index: usize| mix(vertices.map(|vertex| vertex.color[index].into())).round() as u8;
        let tint = Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3));
        tint * self.font[(column, row)]
    }
}

/// A delta is a whole new texture, or a patch for a part of it.
fn update_texture(texture: &mut ColorImage, delta: &ImageDelta) {
    let ImageData::Color(patch) = &delta.image;
    let Some([left, top]) = delta.pos else {
        *texture = ColorImage::clone(patch);
        return;
    };
    for (y, row) in patch.pixels().chunks(patch.width()).enumerate() {
        let start = (top + y) * texture.width() + left;
        texture.pixels_mut()[start..start + row.len()].copy_from_slice(row);
    }
}

/// It is just off centre, so that it never lies on an edge that two triangles share.
fn pixel_centre(x: f32, y: f32) -> Pos2 {
    pos2(x + 0.504, y + 0.509)
}

/// A triangle, in pixels.
struct Triangle {
    corners: [Pos2; 3],
    double_area: f32,
    /// How much each corner's weight grows from one pixel to the next on its right.
    slopes: [f32; 3],
}

impl Triangle {
    /// `None` if it has no area.
    fn new(corners: [Pos2; 3]) -> Option<Self> {
        let [a, b, c] = corners;
        let double_area = double_area(a, b, c);
        if double_area.abs() < 1e-6 {
            return None;
        }
        let slopes = [b.y - c.y, c.y - a.y, a.y - b.y].map(|rise| rise / double_area);
        Some(Self { corners, double_area, slopes })
    }

    /// The barycentric weights of the corners. Inside the triangle none is negative.
    fn weights_at(&self, point: Pos2) -> [f32; 3] {
        let [a, b, c] = self.corners;
        [double_area(point, b, c), double_area(a, point, c), double_area(a, b, point)]
            .map(|part| part / self.double_area)
    }

    /// The pixels of row `y` that lie within both the triangle and `bounds`. Along a row each weight is
    /// linear, so the triangle begins or ends where one crosses zero.
    fn columns_inside(&self, y: usize, bounds: Rect) -> Range<usize> {
        let left = bounds.left().round();
        let mut from = left;
        let mut to = bounds.right().round();
        let weights = self.weights_at(pixel_centre(left, y as f32));
        for (weight, slope) in weights.into_iter().zip(self.slopes) {
            let crossing = (left - weight / slope).ceil();
            if slope > 0.0 {
                from = from.max(crossing);
            } else if slope < 0.0 {
                to = to.min(crossing);
            } else if weight < 0.0 {
                return 0..0;
            }
        }
        from as usize..to as usize
    }
}

/// Twice a triangle's area, with a sign that tells which way round its corners go.
fn double_area(a: Pos2, b: Pos2, c: Pos2) -> f32 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}
