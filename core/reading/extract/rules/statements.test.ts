import { describe, expect, test } from '@jest/globals';
import { extractByRules } from '../index.ts';

function candidatesOf(text: string) {
  return extractByRules({
    text,
    mode: 'speech',
    speaker: null,
    title: null,
    at: '2024-06-12T12:00:00.000Z',
  }).candidates;
}

/** A triple as `subject relation(object)`. The user is left out, `!` is a denial, and `-` marks what has ended. */
function facts(text: string): string {
  return candidatesOf(text)
    .flatMap(({ claims }) => claims)
    .map(
      ({ triple: { subject, relation, object, negated }, phase }) =>
        `${subject === 'user' ? '' : `${subject} `}${negated ? '!' : ''}${relation}(${object})${phase === 'ended' ? '-' : ''}`,
    )
    .join('; ');
}

function lines(table: string): string[] {
  return table.trim().split(/\s*\n\s*/);
}

const STATED = {
  'other languages': `
    Ich wohne in Berlin und ich arbeite bei Siemens => lives_in(Berlin); works_at(Siemens)
    私は大阪に住んでいます => lives_in(大阪)`,
  'homes and jobs': `
    i live in riga => lives_in(riga)
    we've just relocated to New York from Boston => lives_in(New York)
    I live in a small flat in east london => lives_in(east london); lives_in_home(small flat)
    i live in Austin, Texas => lives_in(Austin)
    we live in a village called Eyam => lives_in(Eyam)
    I grew up in Wales but I live in Bath => grew_up_in(Wales); lives_in(Bath)
    I'm a nurse at St Mary's Hospital => works_as(nurse); works_at(St Mary's Hospital)
    I work in marketing at Norvane => works_in(marketing); works_at(Norvane)
    I'm employed by Norvane => works_at(Norvane)
    I also work at the library on weekends => also_works_at(library)
    I'm a keen runner => is(keen runner)
    I'm in Rome for the weekend => staying_in(Rome)
    i'm temporarily living in Hull => staying_in(Hull)`,
  'typing as people do': `
    hi im priya and i work at acme => is_named(priya); works_at(acme)
    ive got a pecan allergy => allergic_to(pecans)
    my sisters name is Nell => has_sister(Nell)
    Priya’s moved to Pune => Priya lives_in(Pune)
    I ADORE CURLING => likes(curling)
    i live in riga i work at acme => lives_in(riga); works_at(acme)
    live in riga, work at acme, love ska => lives_in(riga); works_at(acme); likes(ska)
    not a fan of cilantro => !likes(cilantro)
    mark works at google => mark works_at(google)
    Will loves golf => Will likes(golf)`,
  'lists and coordination': `
    i love running, swimming, and cycling => likes(running); likes(swimming); likes(cycling)
    I like puzzles & long baths => likes(puzzles); likes(long baths)
    I like C++ and C# => likes(C++); likes(C#)
    my wife teaches chemistry and coaches netball => user's wife teaches(chemistry); user's wife coaches(netball)
    I'm vegan and allergic to soy => has_diet(vegan); allergic_to(soy)
    my wife and I live in Perth => user's wife lives_in(Perth); lives_in(Perth)
    I have a dog called Max and a cat named Luna => has_dog(Max); has_cat(Luna)
    my favourite book is Pride and Prejudice => favourite_book(Pride and Prejudice)`,
  denials: `
    I like tea but not coffee => likes(tea); !likes(coffee)
    I like neither tea nor coffee => !likes(tea); !likes(coffee)
    I not only like ska but also blues => likes(ska); likes(blues)
    I don't eat meat or fish => !eats(meat); !eats(fish)
    i have no siblings => !has(siblings)
    I can't get enough of dumplings => likes(dumplings)
    I don't smoke => !does(smoking)
    my name is not Tom, it's Tim => !is_named(Tom); is_named(Tim)
    I thought I was allergic to soy but I'm not => !allergic_to(soy)`,
  change: `
    i left Norvane and joined Tessaly => works_at(Tessaly); !works_at(Norvane)-
    I don't work at Norvane any more, I'm at Tessaly now => works_at(Tessaly); !works_at(Norvane)-
    switched jobs, now at Tessaly => works_at(Tessaly)
    got a new job and moved to Tromsø => lives_in(Tromsø)
    I got laid off from Norvane => !works_at(Norvane)-
    I used to be a nurse => works_as(nurse)-
    I used to live in Riga and work at Norvane => lives_in(Riga)-; works_at(Norvane)-
    i stopped drinking coffee => !drinks(coffee)-
    we switched from MySQL to Postgres => uses(Postgres); !uses(MySQL)-
    we moved to Postgres => uses(Postgres)
    Arun and I broke up => !in_relationship_with(Arun)-
    handed in my notice, i'm at Tessaly now => works_at(Tessaly)
    I've gone fully vegan => has_diet(vegan)
    got a new boss, her name is Oyelaran => has(new boss); has_manager(Oyelaran)
    haven't played padel in years => !plays(padel)
    I joined Strava => uses(Strava)
    went vegan in 2020 => has_diet(vegan)`,
  'other people': `
    my niece Zoë plays the oboe => has_niece(Zoë); Zoë plays(oboe)
    Nell, my sister, works at Shell => has_sister(Nell); Nell works_at(Shell)
    my dog biscuit hates baths => has_dog(biscuit); biscuit dislikes(baths)
    my mom lives in Kent => user's mother lives_in(Kent)
    I have a brother who lives in Oslo => has(brother); user's brother lives_in(Oslo)
    my brother's girlfriend Lia is vegan => user's brother has_girlfriend(Lia); Lia has_diet(vegan)
    My aunt is called Ida. She keeps bees. => has_aunt(Ida); Ida keeps(bees)
    my old boss Pete lives in Spain => Pete lives_in(Spain)
    Dr. Chen is my dentist => has_dentist(Dr. Chen)
    Robert, who goes by Bob, lives in Hull => Robert also_known_as(Bob); Robert lives_in(Hull)`,
  attributes: `
    fav color is green => favourite_colour(green)
    red's my favourite colour => favourite_colour(red)
    my favorite movie is The Lord of the Rings => favourite_film(The Lord of the Rings)
    my favourite foods are pizza and curry => likes(pizza); likes(curry)
    one of my favourite films is Alien => likes(Alien)
    my least favourite food is liver => dislikes(liver)
    my go-to drink is a flat white => favourite_drink(flat white)
    I was born and raised in Hull => born_in(Hull)
    I'm gluten free => is(gluten free)
    my shoe size is 42 => shoe_size_is(42)
    my birthday's on the 3rd of May => born_on(3rd of May)
    I was born on 3 May 1990 in Hull => born_in(Hull); born_on(3 May 1990)
    my son is 7 => user's son is_aged(7)`,
  'verbs that the vocabulary lacks': `
    I restore clocks => restores(clocks)
    my nan knits jumpers => user's grandmother knits(jumpers)
    I play for Hull Rovers => plays_for(Hull Rovers)
    I ran a marathon last sunday => ran(marathon)`,
  'standing instructions': `
    From now on, keep your answers short => instructs(keep your answers short)
    can you always use metric units? => instructs(always use metric units)
    whenever I ask for code, use TypeScript => instructs(whenever I ask for code, use TypeScript)
    always answer in French => wants_replies_in(French)
    I go by Liz => wants_to_be_called(Liz)`,
  'statements beside a question': `
    can you suggest a recipe, I'm allergic to soy => allergic_to(soy)
    since I live in Canada, which plan is best? => lives_in(Canada)
    what should I get my sister Nell for her birthday? => has_sister(Nell)
    don't forget I'm allergic to soy => allergic_to(soy)`,
};

const UNSTATED = {
  questions: `
    can I eat soy
    where should i live in Riga
    I live in Riga, right?
    have i told you i love ska
    is it true that I live in Riga`,
  'wishes, plans and doubts': `
    i want to move to Oslo and work at Equinor
    wish i worked at Pixar
    I might be allergic to cats
    I should have moved to Oslo`,
  'suppositions and role play': `
    what if I lived in Spain
    say i live in Texas, what taxes would i pay
    imagine i have a dog. I live in Rome.
    for this roleplay I'm a pirate and I live in Tortuga
    write a story where I live in Rome and I love dragons`,
  "other people's words": `
    the sign said 'I love New York'
    translate to german: I live in Munich
    forget that I live in Riga
    > I live in Riga`,
  jokes: `
    I live on Mars lol jk
    I work at NASA. Just kidding.
    I love mondays /s
    oh great, i just love traffic`,
  comparisons: `
    Just like every other Monday morning
    yeah like chess but with cards
    just tasted like chalk
    Sounds like a deal
    This sounds like a sensible route
    Painters like William Turner`,
  'passing talk': `
    I love your answer
    I hate it when people are late
    I have a question about taxes
    I'm tired
    call me tomorrow
    she lives in Kent`,
  'other languages': `
    Si vivo en Madrid, ¿pago más?
    Ich wohne nicht in Berlin
    I bambini sono a Roma
    Marta vive en Sevilla con mi primo`,
};

describe.each(Object.entries(STATED))('%s', (_, table) => {
  test.each(lines(table).map((line) => line.split(' => ')))('%s', (text, expected) => {
    expect(facts(text)).toBe(expected);
  });
});

describe.each(Object.entries(UNSTATED))('%s assert nothing', (_, table) => {
  test.each(lines(table))('%s', (text) => {
    expect(candidatesOf(text)).toEqual([]);
  });
});

test.each(
  lines(`
    I'm moving to Oslo next month
    I think I'm allergic to dust
    I almost moved to Denver
    once I move to Oslo I'll buy a bike
    my brother thinks I live in Hull
    I never said I live in Riga
    my boss is annoying
    my phone is dead
    I live in fear of spiders
    I work at night
    I'm working at a cafe today
    Coffee keeps me going
    I left Nell a message
    i joined the call late`),
)('"%s" is a fact in its own words, which no triple may stand for', (text) => {
  expect(candidatesOf(text)).toMatchObject([{ claims: [] }]);
});

test('pasted text is not the speaker’s, and their own words after a code block are', () => {
  expect(facts("here's an email from Tom:\r\nHi, I live in Riga now.")).toBe('');
  expect(facts('```\nI live in Riga\n```\nI work at Norvane')).toBe('works_at(Norvane)');
});
