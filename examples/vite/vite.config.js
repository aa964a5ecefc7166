import flipbake from 'flipbake/vite';

export default { plugins: [flipbake({ types: false })] };
