# Manual 5.5. `arguments` lists each accepted form. `faces` is how many can be named as NUMBER.FACE.
p: {about: "Plane Ax + By + Cz = D, or through three points", arguments: [A B C D, x1 y1 z1 x2 y2 z2 x3 y3 z3]}
px: {about: Plane of constant x, arguments: [D]}
py: {about: Plane of constant y, arguments: [D]}
pz: {about: Plane of constant z, arguments: [D]}
so: {about: Sphere around the origin, arguments: [R]}
s: {about: Sphere, arguments: [x y z R]}
sx: {about: Sphere on the x axis, arguments: [x R]}
sy: {about: Sphere on the y axis, arguments: [y R]}
sz: {about: Sphere on the z axis, arguments: [z R]}
c/x: {about: Cylinder along x, arguments: [y z R]}
c/y: {about: Cylinder along y, arguments: [x z R]}
c/z: {about: Cylinder along z, arguments: [x y R]}
cx: {about: Cylinder around the x axis, arguments: [R]}
cy: {about: Cylinder around the y axis, arguments: [R]}
cz: {about: Cylinder around the z axis, arguments: [R]}
k/x: {about: Cone along x; sheet ±1 keeps one half, arguments: [x y z tan², x y z tan² sheet]}
k/y: {about: Cone along y, arguments: [x y z tan², x y z tan² sheet]}
k/z: {about: Cone along z, arguments: [x y z tan², x y z tan² sheet]}
kx: {about: Cone around the x axis, arguments: [x tan², x tan² sheet]}
ky: {about: Cone around the y axis, arguments: [y tan², y tan² sheet]}
kz: {about: Cone around the z axis, arguments: [z tan², z tan² sheet]}
sq: {about: Quadric with axes along the coordinates, arguments: [A B C D E F G x y z]}
gq: {about: Any quadric, arguments: [A B C D E F G H J K]}
tx: {about: "Torus around x: ring radius A, half-axes B along and C across", arguments: [x y z A B C]}
ty: {about: Torus around y, arguments: [x y z A B C]}
tz: {about: Torus around z, arguments: [x y z A B C]}
box: {about: Box from a corner and three edges, faces: 6, arguments: [x y z Ax Ay Az Bx By Bz Cx Cy Cz]}
rpp: {about: Box along the axes, faces: 6, arguments: [xmin xmax ymin ymax zmin zmax]}
sph: {about: Sphere, faces: 1, arguments: [x y z R]}
rcc: {about: Cylinder from base and height, faces: 3, arguments: [x y z Hx Hy Hz R]}
rhp: &prism
  about: Hexagonal prism from base, height and vectors to three sides
  faces: 8
  arguments: [x y z Hx Hy Hz Ax Ay Az, x y z Hx Hy Hz Ax Ay Az Bx By Bz Cx Cy Cz]
hex: *prism
rec: {about: Elliptical cylinder, faces: 3, arguments: [x y z Hx Hy Hz Ax Ay Az B, x y z Hx Hy Hz Ax Ay Az Bx By Bz]}
trc: {about: Truncated cone, faces: 3, arguments: [x y z Hx Hy Hz R1 R2]}
ell: {about: "Spheroid from foci and long half-axis, or with a negative last number from centre, half-axis and radius", faces: 1, arguments: [x1 y1 z1 x2 y2 z2 L]}
wed: {about: Right-angled wedge, faces: 5, arguments: [x y z Ax Ay Az Bx By Bz Hx Hy Hz]}
