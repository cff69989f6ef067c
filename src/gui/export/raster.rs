//! Paints egui's triangles into an image, at any size and with no GPU.

use egui::{
    ClippedPrimitive, Color32, ColorImage, Context, FullOutput, ImageData, Pos2, Rect, TextureId,
    Vec2,
    epaint::{Primitive, Vertex},
    pos2,
};

use super::picture::{SCALE, Slide};

/// One frame, ready to paint on any thread. Its only texture is the font's.
pub struct Scene {
    size: Vec2,
    scale: f32,
    primitives: Vec<ClippedPrimitive>,
    font: ColorImage,
}

impl Scene {
    pub fn new(mut slide: Slide) -> Self {
        let mut scene = Self {
            size: slide.size,
            scale: SCALE,
            primitives: Vec::new(),
            font: ColorImage::default(),
        };
        for frame in std::mem::take(&mut slide.frames) {
            scene.take(&slide.ctx, frame);
        }
        scene
    }

    /// Replaces the scene with the frame that `ctx` has just made.
    fn take(&mut self, ctx: &Context, mut output: FullOutput) {
        for delta in output.textures_delta.set.remove(&TextureId::default()).into_iter().flatten() {
            let ImageData::Color(patch) = &delta.image;
            let Some([left, top]) = delta.pos else {
                self.font = ColorImage::clone(patch);
                continue;
            };
            for (y, row) in patch.pixels().chunks(patch.width()).enumerate() {
                let start = (top + y) * self.font.width() + left;
                self.font.pixels_mut()[start..start + row.len()].copy_from_slice(row);
            }
        }
        output.textures_delta.clear();
        self.primitives = ctx.tessellate(output.shapes, self.scale);
    }

    pub fn paint(&self) -> ColorImage {
        let pixels = self.size * self.scale;
        let mut image = ColorImage::filled([pixels.x as usize, pixels.y as usize], Color32::WHITE);
        for ClippedPrimitive { clip_rect, primitive } in &self.primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let clip = (*clip_rect * self.scale).intersect(Rect::from_min_size(Pos2::ZERO, pixels));
            for corners in mesh.triangles() {
                self.triangle(&mut image, clip, corners.map(|index| mesh.vertices[index as usize]));
            }
        }
        image
    }

    fn triangle(&self, image: &mut ColorImage, clip: Rect, corners: [Vertex; 3]) {
        let [a, b, c] = corners.map(|corner| corner.pos * self.scale);
        let area =
            |p: Pos2, q: Pos2, r: Pos2| (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
        let (whole, bounds) = (area(a, b, c), Rect::from_points(&[a, b, c]).intersect(clip));
        if whole.abs() < 1e-6 {
            return;
        }
        let weights_at =
            |at: Pos2| [area(at, b, c), area(a, at, c), area(a, b, at)].map(|part| part / whole);
        let slopes = [b.y - c.y, c.y - a.y, a.y - b.y].map(|rise| rise / whole);
        for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
            // Just off centre, a pixel never lies on an edge that two triangles share.
            let centre = |x: f32| pos2(x + 0.504, y as f32 + 0.509);
            // Along a row each weight is linear, and the triangle is where none is negative.
            let (mut from, mut to) = (bounds.left().round(), bounds.right().round());
            let start = from;
            for (weight, slope) in weights_at(centre(start)).into_iter().zip(slopes) {
                let crossing = (start - weight / slope).ceil();
                match slope {
                    0.0 if weight < 0.0 => to = from,
                    0.0 => {}
                    ..0.0 => to = to.min(crossing),
                    _ => from = from.max(crossing),
                }
            }
            for x in from as usize..to as usize {
                let weights = weights_at(centre(x as f32));
                let mix = |of: &dyn Fn(&Vertex) -> f32| {
                    corners
                        .iter()
                        .zip(weights)
                        .map(|(corner, weight)| of(corner) * weight)
                        .sum::<f32>()
                };
                let texel =
                    |share: f32, size: usize| ((share * size as f32) as usize).min(size - 1);
                let glyph = self.font[(
                    texel(mix(&|v| v.uv.x), self.font.width()),
                    texel(mix(&|v| v.uv.y), self.font.height()),
                )];
                let [red, green, blue, alpha] =
                    [0, 1, 2, 3].map(|channel| mix(&|v| v.color[channel].into()).round() as u8);
                image[(x, y)] = image[(x, y)]
                    .blend(Color32::from_rgba_premultiplied(red, green, blue, alpha) * glyph);
            }
        }
    }
}
