<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="l2d">
  <mechanism last-id="0">
    <settings gravity-y="0" gravity-x="0" damping="0" substeps="4" length-unit="mm" module="0.002" part-size="0.006" figure-angle="0" figure-scale="1" figure-x="0" figure-y="0" sway-amplitude="0" sway-speed="0.5" machine-opacity="0" />
    <parts />
    <script />
  </mechanism>
  <l2d last-id="86">
    <settings gravity-y="0" gravity-x="0" damping="0" substeps="4" length-unit="mm" module="0.002" part-size="0.0036" figure-angle="0" figure-scale="1" figure-x="0" figure-y="0" sway-amplitude="0" sway-speed="0.5" machine-opacity="0" />
    <parts>
      <picture id="1" name="Left ear fur" layer="60" visible="true" locked="false" target="29" image="1" width="0.0185" x="0.019255245119425713" y="0.000252310108461439" angle="-1.4405848838305002" opacity="1" flipped="false" turns="true" source-x="308" source-y="115.5" />
      <picture id="2" name="Left arm" layer="60" visible="true" locked="false" target="47" image="2" width="0.014750000000000001" x="0.016214740828084533" y="0.0013821377927141637" angle="1.602036160225165" opacity="1" flipped="false" turns="true" source-x="285.5" source-y="463" />
      <picture id="3" name="Left leg" layer="60" visible="true" locked="false" target="53" image="3" width="0.025500000000000002" x="0.01984480520083393" y="0.002585286549099463" angle="1.473543128543331" opacity="1" flipped="false" turns="true" source-x="298" source-y="618" />
      <picture id="4" name="Tail fur" layer="60" visible="true" locked="false" target="24" image="4" width="0.017499999999999998" x="0.0028750000000000013" y="0.02125" angle="-1.5707963267948966" opacity="1" flipped="false" turns="true" source-x="175" source-y="516.5" />
      <picture id="5" name="Right leg" layer="60" visible="true" locked="false" target="68" image="5" width="0.025500000000000002" x="0.019844805200833933" y="0.0025852865490994716" angle="1.473543128543331" opacity="1" flipped="false" turns="true" source-x="262" source-y="618" />
      <picture id="6" name="Jumper" layer="60" visible="true" locked="false" target="24" image="6" width="0.038" x="0.018374999999999985" y="0.00025000000000000364" angle="-1.5707963267948966" opacity="1" flipped="false" turns="true" source-x="259" source-y="454.5" />
      <picture id="7" name="Scarf end" layer="60" visible="true" locked="false" target="41" image="7" width="0.029" x="0.01191715533271336" y="0.00020954421008828974" angle="2.9905773106684337" opacity="1" flipped="false" turns="true" source-x="177" source-y="386" />
      <picture id="8" name="Collar" layer="60" visible="true" locked="false" target="24" image="8" width="0.029500000000000002" x="0.03899999999999999" y="2.3880612583373385e-18" angle="-1.5707963267948966" opacity="1" flipped="false" turns="true" source-x="260" source-y="372" />
      <picture id="9" name="Right ear fur" layer="60" visible="true" locked="false" target="35" image="9" width="0.019999999999999997" x="0.01911952934669219" y="-0.00026191136091359207" angle="-1.781889660017643" opacity="1" flipped="false" turns="true" source-x="214" source-y="123" />
      <picture id="10" name="Face" layer="60" visible="true" locked="false" target="26" image="10" width="0.05725" x="0.02656156692919175" y="-0.0022357967855033286" angle="-1.5467046033699754" opacity="1" flipped="false" turns="true" source-x="271.5" source-y="260" />
      <group id="11" name="Features" layer="60" visible="true" locked="false" target="26" x="0.022893956848729715" y="-0.005700152612737782" angle="-1.5467046033699754" alternatives="false" opacity="1" />
      <picture id="12" name="Cheeks" layer="60" visible="true" locked="false" target="26" image="11" width="0.0425" x="0.01389656857252238" y="-0.005916957149513862" angle="-1.5467046033699754" opacity="1" flipped="false" turns="true" source-x="285" source-y="311" group="11" />
      <group id="13" name="Eyes" layer="60" visible="true" locked="false" group="11" target="26" x="0.025310424081546445" y="-0.007392432469239972" angle="-1.5467046033699754" alternatives="false" opacity="1" />
      <picture id="14" name="Whites" layer="60" visible="true" locked="false" target="26" image="12" width="0.031" x="0.025310424081546445" y="-0.007392432469239972" angle="-1.5467046033699754" opacity="1" flipped="false" turns="true" source-x="292" source-y="265.5" group="13" />
      <picture id="15" name="Pupils" layer="60" visible="true" locked="false" target="26" image="13" width="0.027499999999999993" x="0.024959622296346268" y="-0.008401175800073124" angle="-1.5467046033699754" opacity="1" flipped="false" turns="true" source-x="296" source-y="267" group="13" clipped-to="14" />
      <picture id="16" name="Lashes" layer="60" visible="true" locked="false" target="26" image="14" width="0.0325" x="0.025310424081546445" y="-0.007392432469239972" angle="-1.5467046033699754" opacity="1" flipped="false" turns="true" source-x="292" source-y="265.5" group="13" />
      <picture id="17" name="Shut eyes" layer="60" visible="false" locked="false" target="26" image="15" width="0.032" x="0.023186040738553047" y="-0.007443622429312103" angle="-1.5467046033699754" opacity="1" flipped="false" turns="true" source-x="292" source-y="274" group="11" />
      <picture id="18" name="Brows" layer="60" visible="true" locked="false" target="26" image="16" width="0.029500000000000002" x="0.036557159426805624" y="-0.007121426798269873" angle="-1.5467046033699754" opacity="1" flipped="false" turns="true" source-x="292" source-y="220.5" group="11" />
      <picture id="19" name="Mouth" layer="60" visible="true" locked="false" target="26" image="17" width="0.0105" x="0.009881167880982046" y="-0.010515020033639905" angle="-1.5467046033699754" opacity="1" flipped="false" turns="true" source-x="303" source-y="327.5" group="11" />
      <picture id="20" name="Nose" layer="60" visible="true" locked="false" target="26" image="18" width="0.00625" x="0.01475776437138292" y="-0.01052254796894463" angle="-1.5467046033699754" opacity="1" flipped="false" turns="true" source-x="303.5" source-y="308" group="11" />
      <picture id="21" name="Right arm" layer="60" visible="true" locked="false" target="62" image="19" width="0.014750000000000001" x="0.016214740828084523" y="0.0013821377927141676" angle="1.602036160225165" opacity="1" flipped="false" turns="true" source-x="239.5" source-y="467" />
      <joint id="22" name="Hips" layer="70" visible="true" locked="false" x="0" y="-0.037" fixed="true" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="23" name="Neck" layer="70" visible="true" locked="false" x="0" y="0.0035" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="24" name="Body" layer="65" visible="true" locked="false" a="22" b="23" pins="39 45 51 60 66" length="0.0405" width="0" bone="true" rest-angle="1.5707963267948966" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="25" name="Crown" layer="70" visible="true" locked="false" x="0.001" y="0.045" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="26" name="Head" layer="65" visible="true" locked="false" a="23" b="25" pins="27 33" length="0.04151204644437563" width="0" bone="true" rest-angle="-0.024091723424921163" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="27" name="A" layer="70" visible="true" locked="false" x="0.00975" y="0.047" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="28" name="B" layer="70" visible="true" locked="false" x="0.0125" y="0.068" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="29" name="Left ear" layer="65" visible="true" locked="false" a="27" b="28" length="0.021179294133658003" width="0" bone="true" rest-angle="-0.10611971953947519" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="true" stiffness="3.2" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="30" name="C" layer="70" visible="true" locked="false" x="0.014750000000000001" y="0.08750000000000001" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="31" name="Left ear 2" layer="65" visible="true" locked="false" a="28" b="30" length="0.019629378492453605" width="0" bone="true" rest-angle="0.015334837547497315" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="true" stiffness="2.6" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <skin id="32" name="Left ear fur skin" layer="0" visible="true" locked="false" target="1">
        <vertices>
          <vertex x="316.88" y="215.9" b1="29" w1="1" />
          <vertex x="318.94" y="213.17" b1="29" w1="1" />
          <vertex x="319.01" y="211.23" b1="29" w1="1" />
          <vertex x="320.35" y="211.04" b1="29" w1="1" />
          <vertex x="321.28" y="209.27" b1="29" w1="1" />
          <vertex x="322.13" y="204.22" b1="29" w1="1" />
          <vertex x="323.46" y="204.03" b1="29" w1="1" />
          <vertex x="324.4" y="202.26" b1="29" w1="1" />
          <vertex x="324.46" y="199.55" b1="29" w1="1" />
          <vertex x="326" y="196.69" b1="29" w1="1" />
          <vertex x="326.02" y="194.1" b1="29" w1="1" />
          <vertex x="327.36" y="193.91" b1="29" w1="0.999" b2="31" w2="0.001" />
          <vertex x="328.34" y="192.01" b1="29" w1="0.998" b2="31" w2="0.002" />
          <vertex x="329.92" y="183.19" b1="29" w1="0.987" b2="31" w2="0.013" />
          <vertex x="331.41" y="182.79" b1="29" w1="0.986" b2="31" w2="0.014" />
          <vertex x="333.03" y="174.62" b1="29" w1="0.974" b2="31" w2="0.026" />
          <vertex x="334.57" y="174.1" b1="29" w1="0.972" b2="31" w2="0.028" />
          <vertex x="335.37" y="167.61" b1="29" w1="0.96" b2="31" w2="0.04" />
          <vertex x="336.13" y="167.09" b1="29" w1="0.958" b2="31" w2="0.042" />
          <vertex x="336.15" y="162.94" b1="29" w1="0.948" b2="31" w2="0.052" />
          <vertex x="336.9" y="162.41" b1="29" w1="0.946" b2="31" w2="0.054" />
          <vertex x="336.93" y="160.6" b1="29" w1="0.94" b2="31" w2="0.06" />
          <vertex x="338.46" y="160.07" b1="29" w1="0.936" b2="31" w2="0.064" />
          <vertex x="338.48" y="155.15" b1="29" w1="0.917" b2="31" w2="0.083" />
          <vertex x="339.24" y="154.62" b1="29" w1="0.914" b2="31" w2="0.086" />
          <vertex x="339.26" y="151.25" b1="29" w1="0.9" b2="31" w2="0.1" />
          <vertex x="340.02" y="150.73" b1="29" w1="0.896" b2="31" w2="0.104" />
          <vertex x="340.04" y="146.58" b1="29" w1="0.875" b2="31" w2="0.125" />
          <vertex x="341.58" y="146.05" b1="29" w1="0.869" b2="31" w2="0.131" />
          <vertex x="341.6" y="141.13" b1="29" w1="0.839" b2="31" w2="0.161" />
          <vertex x="342.36" y="140.6" b1="29" w1="0.835" b2="31" w2="0.165" />
          <vertex x="342.38" y="136.45" b1="29" w1="0.807" b2="31" w2="0.193" />
          <vertex x="343.16" y="135.75" b1="29" w1="0.801" b2="31" w2="0.199" />
          <vertex x="343.16" y="129.44" b1="29" w1="0.758" b2="31" w2="0.242" />
          <vertex x="343.94" y="128.74" b1="29" w1="0.751" b2="31" w2="0.249" />
          <vertex x="343.94" y="122.43" b1="29" w1="0.689" b2="31" w2="0.311" />
          <vertex x="345.47" y="121.91" b1="29" w1="0.68" b2="31" w2="0.32" />
          <vertex x="345.5" y="112.31" b1="29" w1="0.565" b2="31" w2="0.435" />
          <vertex x="346.27" y="111.61" b1="29" w1="0.554" b2="31" w2="0.446" />
          <vertex x="346.27" y="102.06" b1="31" w1="0.6" b2="29" w2="0.4" />
          <vertex x="346.27" y="92.52" b1="31" w1="0.735" b2="29" w2="0.265" />
          <vertex x="346.27" y="82.98" b1="31" w1="0.827" b2="29" w2="0.173" />
          <vertex x="346.27" y="73.44" b1="31" w1="0.892" b2="29" w2="0.108" />
          <vertex x="345.5" y="72.73" b1="31" w1="0.896" b2="29" w2="0.104" />
          <vertex x="345.48" y="63.96" b1="31" w1="0.93" b2="29" w2="0.07" />
          <vertex x="343.94" y="63.39" b1="31" w1="0.933" b2="29" w2="0.067" />
          <vertex x="343.92" y="58.5" b1="31" w1="0.947" b2="29" w2="0.053" />
          <vertex x="343.16" y="57.94" b1="31" w1="0.949" b2="29" w2="0.051" />
          <vertex x="342.37" y="49.16" b1="31" w1="0.974" b2="29" w2="0.026" />
          <vertex x="341.6" y="48.59" b1="31" w1="0.975" b2="29" w2="0.025" />
          <vertex x="341.49" y="45.8" b1="31" w1="0.98" b2="29" w2="0.02" />
          <vertex x="340.04" y="45.47" b1="31" w1="0.982" b2="29" w2="0.018" />
          <vertex x="340.03" y="42.92" b1="31" w1="0.986" b2="29" w2="0.014" />
          <vertex x="338.48" y="40.02" b1="31" w1="0.991" b2="29" w2="0.009" />
          <vertex x="338.44" y="37.35" b1="31" w1="0.994" b2="29" w2="0.006" />
          <vertex x="336.93" y="36.9" b1="31" w1="0.995" b2="29" w2="0.005" />
          <vertex x="336.88" y="35.01" b1="31" w1="0.997" b2="29" w2="0.003" />
          <vertex x="335.37" y="33.01" b1="31" w1="0.998" b2="29" w2="0.002" />
          <vertex x="334.48" y="28.66" b1="31" w1="1" />
          <vertex x="333.03" y="28.33" b1="31" w1="1" />
          <vertex x="332.92" y="27.1" b1="31" w1="1" />
          <vertex x="331.47" y="26" b1="31" w1="1" />
          <vertex x="331.36" y="23.99" b1="31" w1="1" />
          <vertex x="329.14" y="22.88" b1="31" w1="1" />
          <vertex x="328.17" y="19.99" b1="31" w1="1" />
          <vertex x="326.02" y="18.99" b1="31" w1="1" />
          <vertex x="325.91" y="17.75" b1="31" w1="1" />
          <vertex x="322.98" y="15.09" b1="31" w1="1" />
          <vertex x="317.4" y="15.1" b1="31" w1="1" />
          <vertex x="316.05" y="16.65" b1="31" w1="1" />
          <vertex x="313.16" y="17.62" b1="31" w1="1" />
          <vertex x="312.93" y="18.99" b1="31" w1="1" />
          <vertex x="311.6" y="19.18" b1="31" w1="1" />
          <vertex x="309.17" y="21.61" b1="31" w1="1" />
          <vertex x="309.04" y="22.88" b1="31" w1="1" />
          <vertex x="307.7" y="23.07" b1="31" w1="1" />
          <vertex x="306.06" y="24.73" b1="31" w1="1" />
          <vertex x="305.92" y="26" b1="31" w1="1" />
          <vertex x="304.59" y="26.19" b1="31" w1="1" />
          <vertex x="302.16" y="28.62" b1="31" w1="0.998" b2="29" w2="0.002" />
          <vertex x="302.03" y="29.89" b1="31" w1="0.998" b2="29" w2="0.002" />
          <vertex x="300.61" y="30.18" b1="31" w1="0.997" b2="29" w2="0.003" />
          <vertex x="299.69" y="33.01" b1="31" w1="0.994" b2="29" w2="0.006" />
          <vertex x="297.42" y="34.19" b1="31" w1="0.991" b2="29" w2="0.009" />
          <vertex x="295.02" y="40.02" b1="31" w1="0.981" b2="29" w2="0.019" />
          <vertex x="293.53" y="40.42" b1="31" w1="0.979" b2="29" w2="0.021" />
          <vertex x="291.9" y="45.47" b1="31" w1="0.971" b2="29" w2="0.029" />
          <vertex x="290.41" y="45.87" b1="31" w1="0.968" b2="29" w2="0.032" />
          <vertex x="290.34" y="47.81" b1="31" w1="0.965" b2="29" w2="0.035" />
          <vertex x="288.03" y="52.23" b1="31" w1="0.949" b2="29" w2="0.051" />
          <vertex x="288.01" y="54.04" b1="31" w1="0.943" b2="29" w2="0.057" />
          <vertex x="286.67" y="54.23" b1="31" w1="0.941" b2="29" w2="0.059" />
          <vertex x="285.74" y="56" b1="31" w1="0.936" b2="29" w2="0.064" />
          <vertex x="284.89" y="61.05" b1="31" w1="0.915" b2="29" w2="0.085" />
          <vertex x="283.56" y="61.24" b1="31" w1="0.912" b2="29" w2="0.088" />
          <vertex x="282.58" y="63.14" b1="31" w1="0.906" b2="29" w2="0.094" />
          <vertex x="281" y="71.96" b1="31" w1="0.849" b2="29" w2="0.151" />
          <vertex x="279.57" y="72.25" b1="31" w1="0.843" b2="29" w2="0.157" />
          <vertex x="279.44" y="75.07" b1="31" w1="0.823" b2="29" w2="0.177" />
          <vertex x="278.68" y="75.6" b1="31" w1="0.818" b2="29" w2="0.182" />
          <vertex x="277.88" y="82.08" b1="31" w1="0.776" b2="29" w2="0.224" />
          <vertex x="276.35" y="82.61" b1="31" w1="0.767" b2="29" w2="0.233" />
          <vertex x="276.32" y="86.76" b1="31" w1="0.729" b2="29" w2="0.271" />
          <vertex x="275.57" y="87.28" b1="31" w1="0.721" b2="29" w2="0.279" />
          <vertex x="274.77" y="95.33" b1="31" w1="0.615" b2="29" w2="0.385" />
          <vertex x="274.01" y="95.85" b1="31" w1="0.608" b2="29" w2="0.392" />
          <vertex x="273.99" y="100.78" b1="31" w1="0.55" b2="29" w2="0.45" />
          <vertex x="272.45" y="101.3" b1="31" w1="0.538" b2="29" w2="0.462" />
          <vertex x="272.05" y="108.05" b1="29" w1="0.556" b2="31" w2="0.444" />
          <vertex x="271.65" y="114.8" b1="29" w1="0.661" b2="31" w2="0.339" />
          <vertex x="270.87" y="115.5" b1="29" w1="0.669" b2="31" w2="0.331" />
          <vertex x="270.87" y="120.6" b1="29" w1="0.714" b2="31" w2="0.286" />
          <vertex x="270.87" y="125.7" b1="29" w1="0.769" b2="31" w2="0.231" />
          <vertex x="270.09" y="126.41" b1="29" w1="0.776" b2="31" w2="0.224" />
          <vertex x="270.09" y="134.82" b1="29" w1="0.841" b2="31" w2="0.159" />
          <vertex x="270.09" y="143.23" b1="29" w1="0.893" b2="31" w2="0.107" />
          <vertex x="270.09" y="151.64" b1="29" w1="0.932" b2="31" w2="0.068" />
          <vertex x="270.09" y="160.06" b1="29" w1="0.959" b2="31" w2="0.041" />
          <vertex x="270.09" y="168.47" b1="29" w1="0.978" b2="31" w2="0.022" />
          <vertex x="270.87" y="169.17" b1="29" w1="0.979" b2="31" w2="0.021" />
          <vertex x="270.87" y="174.27" b1="29" w1="0.988" b2="31" w2="0.012" />
          <vertex x="270.87" y="179.37" b1="29" w1="0.993" b2="31" w2="0.007" />
          <vertex x="271.65" y="180.08" b1="29" w1="0.993" b2="31" w2="0.007" />
          <vertex x="272.05" y="186.8" b1="29" w1="1" />
          <vertex x="272.44" y="193.53" b1="29" w1="1" />
          <vertex x="273.99" y="194.1" b1="29" w1="1" />
          <vertex x="274" y="199.76" b1="29" w1="1" />
          <vertex x="274.77" y="200.33" b1="29" w1="1" />
          <vertex x="274.78" y="204.43" b1="29" w1="1" />
          <vertex x="275.54" y="205" b1="29" w1="1" />
          <vertex x="275.56" y="209.11" b1="29" w1="1" />
          <vertex x="276.43" y="210.91" b1="29" w1="1" />
          <vertex x="279.44" y="211.23" b1="29" w1="1" />
          <vertex x="280.14" y="212.01" b1="29" w1="1" />
          <vertex x="286.45" y="212.01" b1="29" w1="1" />
          <vertex x="287.15" y="213.57" b1="29" w1="1" />
          <vertex x="293.46" y="213.57" b1="29" w1="1" />
          <vertex x="293.99" y="214.33" b1="29" w1="1" />
          <vertex x="300.47" y="214.35" b1="29" w1="1" />
          <vertex x="301.17" y="215.13" b1="29" w1="1" />
          <vertex x="307.48" y="215.13" b1="29" w1="1" />
          <vertex x="308.18" y="215.91" b1="29" w1="1" />
          <vertex x="316.75" y="215.91" b1="29" w1="1" />
          <vertex x="294.93" y="207.3" b1="29" w1="1" />
          <vertex x="304.87" y="207.3" b1="29" w1="1" />
          <vertex x="314.8" y="207.3" b1="29" w1="1" />
          <vertex x="280.03" y="198.7" b1="29" w1="1" />
          <vertex x="289.96" y="198.7" b1="29" w1="1" />
          <vertex x="299.9" y="198.7" b1="29" w1="1" />
          <vertex x="309.84" y="198.7" b1="29" w1="1" />
          <vertex x="285" y="190.09" b1="29" w1="1" />
          <vertex x="294.93" y="190.09" b1="29" w1="1" />
          <vertex x="304.87" y="190.09" b1="29" w1="1" />
          <vertex x="314.8" y="190.09" b1="29" w1="1" />
          <vertex x="280.03" y="181.49" b1="29" w1="0.997" b2="31" w2="0.003" />
          <vertex x="289.96" y="181.49" b1="29" w1="1" />
          <vertex x="299.9" y="181.49" b1="29" w1="1" />
          <vertex x="309.84" y="181.49" b1="29" w1="1" />
          <vertex x="319.77" y="181.49" b1="29" w1="0.993" b2="31" w2="0.007" />
          <vertex x="285" y="172.88" b1="29" w1="0.991" b2="31" w2="0.009" />
          <vertex x="294.93" y="172.88" b1="29" w1="0.997" b2="31" w2="0.003" />
          <vertex x="304.87" y="172.88" b1="29" w1="0.998" b2="31" w2="0.002" />
          <vertex x="314.8" y="172.88" b1="29" w1="0.99" b2="31" w2="0.01" />
          <vertex x="324.74" y="172.88" b1="29" w1="0.979" b2="31" w2="0.021" />
          <vertex x="280.03" y="164.28" b1="29" w1="0.974" b2="31" w2="0.026" />
          <vertex x="289.96" y="164.28" b1="29" w1="0.982" b2="31" w2="0.018" />
          <vertex x="299.9" y="164.28" b1="29" w1="0.99" b2="31" w2="0.01" />
          <vertex x="309.84" y="164.28" b1="29" w1="0.985" b2="31" w2="0.015" />
          <vertex x="319.77" y="164.28" b1="29" w1="0.971" b2="31" w2="0.029" />
          <vertex x="329.71" y="164.28" b1="29" w1="0.957" b2="31" w2="0.043" />
          <vertex x="285" y="155.67" b1="29" w1="0.956" b2="31" w2="0.044" />
          <vertex x="294.93" y="155.67" b1="29" w1="0.97" b2="31" w2="0.03" />
          <vertex x="304.87" y="155.67" b1="29" w1="0.979" b2="31" w2="0.021" />
          <vertex x="314.8" y="155.67" b1="29" w1="0.963" b2="31" w2="0.037" />
          <vertex x="324.74" y="155.67" b1="29" w1="0.943" b2="31" w2="0.057" />
          <vertex x="280.03" y="147.07" b1="29" w1="0.92" b2="31" w2="0.08" />
          <vertex x="289.96" y="147.07" b1="29" w1="0.935" b2="31" w2="0.065" />
          <vertex x="299.9" y="147.07" b1="29" w1="0.954" b2="31" w2="0.046" />
          <vertex x="309.84" y="147.07" b1="29" w1="0.952" b2="31" w2="0.048" />
          <vertex x="319.77" y="147.07" b1="29" w1="0.927" b2="31" w2="0.073" />
          <vertex x="329.71" y="147.07" b1="29" w1="0.901" b2="31" w2="0.099" />
          <vertex x="285" y="138.46" b1="29" w1="0.881" b2="31" w2="0.119" />
          <vertex x="294.93" y="138.46" b1="29" w1="0.907" b2="31" w2="0.093" />
          <vertex x="304.87" y="138.46" b1="29" w1="0.932" b2="31" w2="0.068" />
          <vertex x="314.8" y="138.46" b1="29" w1="0.909" b2="31" w2="0.091" />
          <vertex x="324.74" y="138.46" b1="29" w1="0.872" b2="31" w2="0.128" />
          <vertex x="334.68" y="138.46" b1="29" w1="0.838" b2="31" w2="0.162" />
          <vertex x="280.03" y="129.86" b1="29" w1="0.806" b2="31" w2="0.194" />
          <vertex x="289.96" y="129.86" b1="29" w1="0.833" b2="31" w2="0.167" />
          <vertex x="299.9" y="129.86" b1="29" w1="0.868" b2="31" w2="0.132" />
          <vertex x="309.84" y="129.86" b1="29" w1="0.88" b2="31" w2="0.12" />
          <vertex x="319.77" y="129.86" b1="29" w1="0.837" b2="31" w2="0.163" />
          <vertex x="329.71" y="129.86" b1="29" w1="0.794" b2="31" w2="0.206" />
          <vertex x="285" y="121.25" b1="29" w1="0.735" b2="31" w2="0.265" />
          <vertex x="294.93" y="121.25" b1="29" w1="0.764" b2="31" w2="0.236" />
          <vertex x="304.87" y="121.25" b1="29" w1="0.805" b2="31" w2="0.195" />
          <vertex x="314.8" y="121.25" b1="29" w1="0.783" b2="31" w2="0.217" />
          <vertex x="324.74" y="121.25" b1="29" w1="0.729" b2="31" w2="0.271" />
          <vertex x="334.68" y="121.25" b1="29" w1="0.693" b2="31" w2="0.307" />
          <vertex x="280.03" y="112.65" b1="29" w1="0.625" b2="31" w2="0.375" />
          <vertex x="289.96" y="112.65" b1="29" w1="0.624" b2="31" w2="0.376" />
          <vertex x="299.9" y="112.65" b1="29" w1="0.644" b2="31" w2="0.356" />
          <vertex x="309.84" y="112.65" b1="29" w1="0.689" b2="31" w2="0.311" />
          <vertex x="319.77" y="112.65" b1="29" w1="0.618" b2="31" w2="0.382" />
          <vertex x="329.71" y="112.65" b1="29" w1="0.581" b2="31" w2="0.419" />
          <vertex x="339.64" y="112.65" b1="29" w1="0.565" b2="31" w2="0.435" />
          <vertex x="285" y="104.05" b1="31" w1="0.533" b2="29" w2="0.467" />
          <vertex x="294.93" y="104.05" b1="31" w1="0.566" b2="29" w2="0.434" />
          <vertex x="304.87" y="104.05" b1="31" w1="0.61" b2="29" w2="0.39" />
          <vertex x="314.8" y="104.05" b1="31" w1="0.629" b2="29" w2="0.371" />
          <vertex x="324.74" y="104.05" b1="31" w1="0.603" b2="29" w2="0.397" />
          <vertex x="334.68" y="104.05" b1="31" w1="0.586" b2="29" w2="0.414" />
          <vertex x="280.03" y="95.44" b1="31" w1="0.637" b2="29" w2="0.363" />
          <vertex x="289.96" y="95.44" b1="31" w1="0.678" b2="29" w2="0.322" />
          <vertex x="299.9" y="95.44" b1="31" w1="0.731" b2="29" w2="0.269" />
          <vertex x="309.84" y="95.44" b1="31" w1="0.79" b2="29" w2="0.21" />
          <vertex x="319.77" y="95.44" b1="31" w1="0.764" b2="29" w2="0.236" />
          <vertex x="329.71" y="95.44" b1="31" w1="0.726" b2="29" w2="0.274" />
          <vertex x="339.64" y="95.44" b1="31" w1="0.704" b2="29" w2="0.296" />
          <vertex x="285" y="86.84" b1="31" w1="0.754" b2="29" w2="0.246" />
          <vertex x="294.93" y="86.84" b1="31" w1="0.796" b2="29" w2="0.204" />
          <vertex x="304.87" y="86.84" b1="31" w1="0.846" b2="29" w2="0.154" />
          <vertex x="314.8" y="86.84" b1="31" w1="0.872" b2="29" w2="0.128" />
          <vertex x="324.74" y="86.84" b1="31" w1="0.837" b2="29" w2="0.163" />
          <vertex x="334.68" y="86.84" b1="31" w1="0.806" b2="29" w2="0.194" />
          <vertex x="289.96" y="78.23" b1="31" w1="0.839" b2="29" w2="0.161" />
          <vertex x="299.9" y="78.23" b1="31" w1="0.879" b2="29" w2="0.121" />
          <vertex x="309.84" y="78.23" b1="31" w1="0.916" b2="29" w2="0.084" />
          <vertex x="319.77" y="78.23" b1="31" w1="0.912" b2="29" w2="0.088" />
          <vertex x="329.71" y="78.23" b1="31" w1="0.886" b2="29" w2="0.114" />
          <vertex x="339.64" y="78.23" b1="31" w1="0.867" b2="29" w2="0.133" />
          <vertex x="294.93" y="69.63" b1="31" w1="0.903" b2="29" w2="0.097" />
          <vertex x="304.87" y="69.63" b1="31" w1="0.935" b2="29" w2="0.065" />
          <vertex x="314.8" y="69.63" b1="31" w1="0.958" b2="29" w2="0.042" />
          <vertex x="324.74" y="69.63" b1="31" w1="0.94" b2="29" w2="0.06" />
          <vertex x="334.68" y="69.63" b1="31" w1="0.921" b2="29" w2="0.079" />
          <vertex x="289.96" y="61.02" b1="31" w1="0.924" b2="29" w2="0.076" />
          <vertex x="299.9" y="61.02" b1="31" w1="0.947" b2="29" w2="0.053" />
          <vertex x="309.84" y="61.02" b1="31" w1="0.969" b2="29" w2="0.031" />
          <vertex x="319.77" y="61.02" b1="31" w1="0.972" b2="29" w2="0.028" />
          <vertex x="329.71" y="61.02" b1="31" w1="0.958" b2="29" w2="0.042" />
          <vertex x="294.93" y="52.42" b1="31" w1="0.96" b2="29" w2="0.04" />
          <vertex x="304.87" y="52.42" b1="31" w1="0.976" b2="29" w2="0.024" />
          <vertex x="314.8" y="52.42" b1="31" w1="0.989" b2="29" w2="0.011" />
          <vertex x="324.74" y="52.42" b1="31" w1="0.983" b2="29" w2="0.017" />
          <vertex x="334.68" y="52.42" b1="31" w1="0.973" b2="29" w2="0.027" />
          <vertex x="299.9" y="43.81" b1="31" w1="0.982" b2="29" w2="0.018" />
          <vertex x="309.84" y="43.81" b1="31" w1="0.993" b2="29" w2="0.007" />
          <vertex x="319.77" y="43.81" b1="31" w1="0.998" b2="29" w2="0.002" />
          <vertex x="329.71" y="43.81" b1="31" w1="0.991" b2="29" w2="0.009" />
          <vertex x="304.87" y="35.21" b1="31" w1="0.996" b2="29" w2="0.004" />
          <vertex x="314.8" y="35.21" b1="31" w1="1" />
          <vertex x="324.74" y="35.21" b1="31" w1="1" />
          <vertex x="319.77" y="26.6" b1="31" w1="1" />
        </vertices>
        <triangles>
          <triangle a="8" b="5" c="7" />
          <triangle a="7" b="5" c="6" />
          <triangle a="5" b="145" c="4" />
          <triangle a="145" b="2" c="4" />
          <triangle a="4" b="2" c="3" />
          <triangle a="2" b="142" c="1" />
          <triangle a="1" b="142" c="0" />
          <triangle a="2" b="145" c="142" />
          <triangle a="145" b="141" c="142" />
          <triangle a="145" b="140" c="141" />
          <triangle a="144" b="139" c="140" />
          <triangle a="145" b="144" c="140" />
          <triangle a="149" b="144" c="145" />
          <triangle a="149" b="145" c="5" />
          <triangle a="149" b="5" c="8" />
          <triangle a="153" b="149" c="8" />
          <triangle a="10" b="153" c="8" />
          <triangle a="10" b="8" c="9" />
          <triangle a="157" b="152" c="153" />
          <triangle a="153" b="152" c="149" />
          <triangle a="152" b="148" c="149" />
          <triangle a="149" b="148" c="144" />
          <triangle a="148" b="143" c="144" />
          <triangle a="144" b="143" c="138" />
          <triangle a="144" b="138" c="139" />
          <triangle a="134" b="135" c="136" />
          <triangle a="143" b="134" c="136" />
          <triangle a="143" b="136" c="138" />
          <triangle a="136" b="137" c="138" />
          <triangle a="147" b="134" c="143" />
          <triangle a="148" b="147" c="143" />
          <triangle a="151" b="147" c="148" />
          <triangle a="152" b="151" c="148" />
          <triangle a="156" b="151" c="152" />
          <triangle a="157" b="156" c="152" />
          <triangle a="156" b="155" c="151" />
          <triangle a="155" b="150" c="151" />
          <triangle a="151" b="150" c="147" />
          <triangle a="150" b="146" c="147" />
          <triangle a="147" b="146" c="134" />
          <triangle a="146" b="132" c="134" />
          <triangle a="132" b="133" c="134" />
          <triangle a="130" b="131" c="132" />
          <triangle a="129" b="130" c="132" />
          <triangle a="146" b="129" c="132" />
          <triangle a="146" b="127" c="129" />
          <triangle a="127" b="128" c="129" />
          <triangle a="125" b="126" c="146" />
          <triangle a="150" b="125" c="146" />
          <triangle a="123" b="125" c="150" />
          <triangle a="123" b="124" c="125" />
          <triangle a="126" b="127" c="146" />
          <triangle a="161" b="156" c="157" />
          <triangle a="160" b="155" c="156" />
          <triangle a="12" b="10" c="11" />
          <triangle a="154" b="123" c="150" />
          <triangle a="155" b="154" c="150" />
          <triangle a="161" b="160" c="156" />
          <triangle a="158" b="153" c="10" />
          <triangle a="158" b="157" c="153" />
          <triangle a="158" b="10" c="12" />
          <triangle a="154" b="122" c="123" />
          <triangle a="159" b="154" c="155" />
          <triangle a="160" b="159" c="155" />
          <triangle a="162" b="161" c="157" />
          <triangle a="166" b="160" c="161" />
          <triangle a="162" b="157" c="158" />
          <triangle a="120" b="122" c="154" />
          <triangle a="13" b="158" c="12" />
          <triangle a="159" b="120" c="154" />
          <triangle a="120" b="121" c="122" />
          <triangle a="167" b="161" c="162" />
          <triangle a="167" b="166" c="161" />
          <triangle a="165" b="159" c="160" />
          <triangle a="166" b="165" c="160" />
          <triangle a="163" b="162" c="158" />
          <triangle a="163" b="158" c="13" />
          <triangle a="119" b="120" c="159" />
          <triangle a="172" b="166" c="167" />
          <triangle a="15" b="13" c="14" />
          <triangle a="165" b="164" c="159" />
          <triangle a="168" b="167" c="162" />
          <triangle a="164" b="119" c="159" />
          <triangle a="171" b="165" c="166" />
          <triangle a="15" b="163" c="13" />
          <triangle a="168" b="162" c="163" />
          <triangle a="172" b="171" c="166" />
          <triangle a="164" b="118" c="119" />
          <triangle a="173" b="172" c="167" />
          <triangle a="173" b="167" c="168" />
          <triangle a="170" b="164" c="165" />
          <triangle a="117" b="118" c="164" />
          <triangle a="169" b="163" c="15" />
          <triangle a="171" b="170" c="165" />
          <triangle a="169" b="168" c="163" />
          <triangle a="17" b="15" c="16" />
          <triangle a="177" b="171" c="172" />
          <triangle a="178" b="172" c="173" />
          <triangle a="17" b="169" c="15" />
          <triangle a="170" b="117" c="164" />
          <triangle a="178" b="177" c="172" />
          <triangle a="174" b="173" c="168" />
          <triangle a="174" b="168" c="169" />
          <triangle a="19" b="17" c="18" />
          <triangle a="19" b="169" c="17" />
          <triangle a="176" b="170" c="171" />
          <triangle a="177" b="176" c="171" />
          <triangle a="170" b="116" c="117" />
          <triangle a="169" b="19" c="21" />
          <triangle a="179" b="178" c="173" />
          <triangle a="174" b="169" c="21" />
          <triangle a="183" b="177" c="178" />
          <triangle a="21" b="19" c="20" />
          <triangle a="179" b="173" c="174" />
          <triangle a="176" b="175" c="170" />
          <triangle a="175" b="116" c="170" />
          <triangle a="23" b="174" c="21" />
          <triangle a="182" b="176" c="177" />
          <triangle a="23" b="21" c="22" />
          <triangle a="184" b="183" c="178" />
          <triangle a="183" b="182" c="177" />
          <triangle a="184" b="178" c="179" />
          <triangle a="180" b="179" c="174" />
          <triangle a="180" b="174" c="23" />
          <triangle a="175" b="115" c="116" />
          <triangle a="181" b="175" c="176" />
          <triangle a="25" b="23" c="24" />
          <triangle a="182" b="181" c="176" />
          <triangle a="190" b="183" c="184" />
          <triangle a="25" b="180" c="23" />
          <triangle a="185" b="184" c="179" />
          <triangle a="189" b="182" c="183" />
          <triangle a="185" b="179" c="180" />
          <triangle a="181" b="115" c="175" />
          <triangle a="190" b="189" c="183" />
          <triangle a="27" b="180" c="25" />
          <triangle a="27" b="25" c="26" />
          <triangle a="191" b="190" c="184" />
          <triangle a="188" b="181" c="182" />
          <triangle a="191" b="184" c="185" />
          <triangle a="181" b="114" c="115" />
          <triangle a="186" b="180" c="27" />
          <triangle a="186" b="185" c="180" />
          <triangle a="189" b="188" c="182" />
          <triangle a="29" b="27" c="28" />
          <triangle a="195" b="189" c="190" />
          <triangle a="29" b="186" c="27" />
          <triangle a="187" b="114" c="181" />
          <triangle a="188" b="187" c="181" />
          <triangle a="192" b="185" c="186" />
          <triangle a="192" b="191" c="185" />
          <triangle a="196" b="190" c="191" />
          <triangle a="31" b="186" c="29" />
          <triangle a="31" b="29" c="30" />
          <triangle a="196" b="195" c="190" />
          <triangle a="194" b="188" c="189" />
          <triangle a="195" b="194" c="189" />
          <triangle a="187" b="113" c="114" />
          <triangle a="33" b="186" c="31" />
          <triangle a="33" b="192" c="186" />
          <triangle a="193" b="187" c="188" />
          <triangle a="33" b="31" c="32" />
          <triangle a="197" b="191" c="192" />
          <triangle a="187" b="112" c="113" />
          <triangle a="197" b="196" c="191" />
          <triangle a="194" b="193" c="188" />
          <triangle a="111" b="112" c="187" />
          <triangle a="202" b="195" c="196" />
          <triangle a="193" b="111" c="187" />
          <triangle a="198" b="192" c="33" />
          <triangle a="198" b="197" c="192" />
          <triangle a="201" b="194" c="195" />
          <triangle a="35" b="33" c="34" />
          <triangle a="35" b="198" c="33" />
          <triangle a="202" b="201" c="195" />
          <triangle a="203" b="196" c="197" />
          <triangle a="200" b="193" c="194" />
          <triangle a="203" b="202" c="196" />
          <triangle a="199" b="111" c="193" />
          <triangle a="109" b="110" c="111" />
          <triangle a="201" b="200" c="194" />
          <triangle a="204" b="197" c="198" />
          <triangle a="199" b="109" c="111" />
          <triangle a="200" b="199" c="193" />
          <triangle a="205" b="198" c="35" />
          <triangle a="37" b="35" c="36" />
          <triangle a="204" b="203" c="197" />
          <triangle a="108" b="109" c="199" />
          <triangle a="205" b="204" c="198" />
          <triangle a="37" b="205" c="35" />
          <triangle a="208" b="201" c="202" />
          <triangle a="206" b="199" c="200" />
          <triangle a="207" b="200" c="201" />
          <triangle a="205" b="37" c="38" />
          <triangle a="209" b="202" c="203" />
          <triangle a="206" b="108" c="199" />
          <triangle a="210" b="203" c="204" />
          <triangle a="211" b="204" c="205" />
          <triangle a="207" b="206" c="200" />
          <triangle a="39" b="205" c="38" />
          <triangle a="206" b="106" c="108" />
          <triangle a="208" b="207" c="201" />
          <triangle a="106" b="107" c="108" />
          <triangle a="209" b="208" c="202" />
          <triangle a="211" b="210" c="204" />
          <triangle a="210" b="209" c="203" />
          <triangle a="39" b="211" c="205" />
          <triangle a="212" b="106" c="206" />
          <triangle a="104" b="105" c="106" />
          <triangle a="213" b="206" c="207" />
          <triangle a="212" b="104" c="106" />
          <triangle a="213" b="212" c="206" />
          <triangle a="218" b="211" c="39" />
          <triangle a="214" b="207" c="208" />
          <triangle a="217" b="210" c="211" />
          <triangle a="103" b="104" c="212" />
          <triangle a="214" b="213" c="207" />
          <triangle a="216" b="209" c="210" />
          <triangle a="218" b="217" c="211" />
          <triangle a="215" b="208" c="209" />
          <triangle a="40" b="218" c="39" />
          <triangle a="219" b="212" c="213" />
          <triangle a="102" b="103" c="212" />
          <triangle a="217" b="216" c="210" />
          <triangle a="219" b="102" c="212" />
          <triangle a="215" b="214" c="208" />
          <triangle a="216" b="215" c="209" />
          <triangle a="220" b="213" c="214" />
          <triangle a="220" b="219" c="213" />
          <triangle a="224" b="217" c="218" />
          <triangle a="224" b="218" c="40" />
          <triangle a="100" b="102" c="219" />
          <triangle a="100" b="101" c="102" />
          <triangle a="223" b="216" c="217" />
          <triangle a="221" b="214" c="215" />
          <triangle a="41" b="224" c="40" />
          <triangle a="224" b="223" c="217" />
          <triangle a="225" b="100" c="219" />
          <triangle a="221" b="220" c="214" />
          <triangle a="225" b="219" c="220" />
          <triangle a="98" b="99" c="100" />
          <triangle a="222" b="215" c="216" />
          <triangle a="225" b="98" c="100" />
          <triangle a="223" b="222" c="216" />
          <triangle a="41" b="230" c="224" />
          <triangle a="222" b="221" c="215" />
          <triangle a="96" b="98" c="225" />
          <triangle a="226" b="225" c="220" />
          <triangle a="96" b="97" c="98" />
          <triangle a="226" b="220" c="221" />
          <triangle a="229" b="223" c="224" />
          <triangle a="230" b="229" c="224" />
          <triangle a="42" b="230" c="41" />
          <triangle a="231" b="96" c="225" />
          <triangle a="231" b="225" c="226" />
          <triangle a="228" b="222" c="223" />
          <triangle a="227" b="221" c="222" />
          <triangle a="229" b="228" c="223" />
          <triangle a="227" b="226" c="221" />
          <triangle a="42" b="43" c="230" />
          <triangle a="95" b="96" c="231" />
          <triangle a="235" b="229" c="230" />
          <triangle a="235" b="230" c="43" />
          <triangle a="228" b="227" c="222" />
          <triangle a="232" b="231" c="226" />
          <triangle a="232" b="226" c="227" />
          <triangle a="236" b="95" c="231" />
          <triangle a="93" b="94" c="95" />
          <triangle a="234" b="228" c="229" />
          <triangle a="236" b="93" c="95" />
          <triangle a="235" b="234" c="229" />
          <triangle a="45" b="235" c="43" />
          <triangle a="44" b="45" c="43" />
          <triangle a="237" b="236" c="231" />
          <triangle a="92" b="93" c="236" />
          <triangle a="237" b="231" c="232" />
          <triangle a="233" b="227" c="228" />
          <triangle a="90" b="92" c="236" />
          <triangle a="233" b="232" c="227" />
          <triangle a="234" b="233" c="228" />
          <triangle a="240" b="235" c="45" />
          <triangle a="240" b="234" c="235" />
          <triangle a="90" b="91" c="92" />
          <triangle a="241" b="90" c="236" />
          <triangle a="46" b="47" c="45" />
          <triangle a="241" b="236" c="237" />
          <triangle a="47" b="240" c="45" />
          <triangle a="238" b="237" c="232" />
          <triangle a="241" b="89" c="90" />
          <triangle a="238" b="232" c="233" />
          <triangle a="240" b="239" c="234" />
          <triangle a="239" b="233" c="234" />
          <triangle a="88" b="89" c="241" />
          <triangle a="47" b="245" c="240" />
          <triangle a="242" b="241" c="237" />
          <triangle a="242" b="237" c="238" />
          <triangle a="86" b="88" c="241" />
          <triangle a="48" b="245" c="47" />
          <triangle a="239" b="238" c="233" />
          <triangle a="86" b="87" c="88" />
          <triangle a="244" b="239" c="240" />
          <triangle a="246" b="86" c="241" />
          <triangle a="245" b="244" c="240" />
          <triangle a="246" b="241" c="242" />
          <triangle a="48" b="49" c="245" />
          <triangle a="243" b="238" c="239" />
          <triangle a="49" b="51" c="245" />
          <triangle a="84" b="85" c="86" />
          <triangle a="243" b="242" c="238" />
          <triangle a="246" b="84" c="86" />
          <triangle a="50" b="51" c="49" />
          <triangle a="244" b="243" c="239" />
          <triangle a="51" b="249" c="245" />
          <triangle a="249" b="244" c="245" />
          <triangle a="247" b="246" c="242" />
          <triangle a="83" b="84" c="246" />
          <triangle a="247" b="242" c="243" />
          <triangle a="52" b="249" c="51" />
          <triangle a="52" b="53" c="249" />
          <triangle a="250" b="83" c="246" />
          <triangle a="248" b="243" c="244" />
          <triangle a="250" b="246" c="247" />
          <triangle a="249" b="248" c="244" />
          <triangle a="53" b="55" c="249" />
          <triangle a="248" b="247" c="243" />
          <triangle a="54" b="55" c="53" />
          <triangle a="250" b="82" c="83" />
          <triangle a="55" b="252" c="249" />
          <triangle a="80" b="82" c="250" />
          <triangle a="251" b="250" c="247" />
          <triangle a="252" b="248" c="249" />
          <triangle a="80" b="81" c="82" />
          <triangle a="56" b="57" c="55" />
          <triangle a="251" b="247" c="248" />
          <triangle a="55" b="57" c="252" />
          <triangle a="77" b="80" c="250" />
          <triangle a="77" b="250" c="251" />
          <triangle a="78" b="79" c="80" />
          <triangle a="252" b="251" c="248" />
          <triangle a="59" b="252" c="57" />
          <triangle a="58" b="59" c="57" />
          <triangle a="77" b="78" c="80" />
          <triangle a="60" b="61" c="59" />
          <triangle a="59" b="61" c="252" />
          <triangle a="61" b="253" c="252" />
          <triangle a="253" b="251" c="252" />
          <triangle a="253" b="74" c="251" />
          <triangle a="74" b="77" c="251" />
          <triangle a="75" b="76" c="77" />
          <triangle a="74" b="75" c="77" />
          <triangle a="72" b="73" c="74" />
          <triangle a="71" b="72" c="74" />
          <triangle a="71" b="74" c="253" />
          <triangle a="69" b="71" c="253" />
          <triangle a="65" b="69" c="253" />
          <triangle a="63" b="65" c="253" />
          <triangle a="61" b="63" c="253" />
          <triangle a="62" b="63" c="61" />
          <triangle a="64" b="65" c="63" />
          <triangle a="66" b="67" c="65" />
          <triangle a="65" b="67" c="69" />
          <triangle a="67" b="68" c="69" />
          <triangle a="69" b="70" c="71" />
        </triangles>
      </skin>
      <joint id="33" name="D" layer="70" visible="true" locked="false" x="-0.00775" y="0.0455" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="34" name="E" layer="70" visible="true" locked="false" x="-0.01225" y="0.0665" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="35" name="Right ear" layer="65" visible="true" locked="false" a="33" b="34" length="0.021476731594914533" width="0" bone="true" rest-angle="0.23518505664766765" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="true" stiffness="3" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="36" name="F" layer="70" visible="true" locked="false" x="-0.016" y="0.0855" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="37" name="Right ear 2" layer="65" visible="true" locked="false" a="34" b="36" length="0.019366530406864316" width="0" bone="true" rest-angle="-0.016229413533874526" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="true" stiffness="2.4" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <skin id="38" name="Right ear fur skin" layer="0" visible="true" locked="false" target="9">
        <vertices>
          <vertex x="216.55" y="222.89" b1="35" w1="1" />
          <vertex x="217.12" y="222.13" b1="35" w1="1" />
          <vertex x="222.75" y="222.12" b1="35" w1="1" />
          <vertex x="223.32" y="221.35" b1="35" w1="1" />
          <vertex x="227.53" y="221.31" b1="35" w1="1" />
          <vertex x="227.97" y="220.58" b1="35" w1="1" />
          <vertex x="233.6" y="220.57" b1="35" w1="1" />
          <vertex x="234.17" y="219.03" b1="35" w1="1" />
          <vertex x="239.8" y="219.02" b1="35" w1="1" />
          <vertex x="240.37" y="218.25" b1="35" w1="1" />
          <vertex x="244.58" y="218.21" b1="35" w1="1" />
          <vertex x="245.02" y="217.48" b1="35" w1="1" />
          <vertex x="250.65" y="217.47" b1="35" w1="1" />
          <vertex x="251.93" y="215.53" b1="35" w1="1" />
          <vertex x="252" y="212.05" b1="35" w1="1" />
          <vertex x="253.55" y="211.36" b1="35" w1="1" />
          <vertex x="253.8" y="203.06" b1="35" w1="1" />
          <vertex x="254.06" y="194.77" b1="35" w1="1" />
          <vertex x="254.32" y="186.48" b1="35" w1="0.994" b2="37" w2="0.006" />
          <vertex x="255.1" y="185.78" b1="35" w1="0.993" b2="37" w2="0.007" />
          <vertex x="255.1" y="176.09" b1="35" w1="0.978" b2="37" w2="0.022" />
          <vertex x="255.1" y="166.4" b1="35" w1="0.964" b2="37" w2="0.036" />
          <vertex x="254.32" y="165.71" b1="35" w1="0.963" b2="37" w2="0.037" />
          <vertex x="254.32" y="157.14" b1="35" w1="0.928" b2="37" w2="0.072" />
          <vertex x="254.32" y="148.58" b1="35" w1="0.901" b2="37" w2="0.099" />
          <vertex x="253.55" y="147.88" b1="35" w1="0.899" b2="37" w2="0.101" />
          <vertex x="253.53" y="138.37" b1="35" w1="0.83" b2="37" w2="0.17" />
          <vertex x="252" y="137.8" b1="35" w1="0.822" b2="37" w2="0.178" />
          <vertex x="252" y="130.75" b1="35" w1="0.769" b2="37" w2="0.231" />
          <vertex x="251.22" y="130.05" b1="35" w1="0.763" b2="37" w2="0.237" />
          <vertex x="251.21" y="124.42" b1="35" w1="0.705" b2="37" w2="0.295" />
          <vertex x="250.45" y="123.85" b1="35" w1="0.698" b2="37" w2="0.302" />
          <vertex x="250.43" y="118.22" b1="35" w1="0.634" b2="37" w2="0.366" />
          <vertex x="249.67" y="117.65" b1="35" w1="0.626" b2="37" w2="0.374" />
          <vertex x="249.62" y="113.44" b1="35" w1="0.561" b2="37" w2="0.439" />
          <vertex x="248.12" y="113" b1="35" w1="0.547" b2="37" w2="0.453" />
          <vertex x="248.11" y="108.92" b1="37" w1="0.511" b2="35" w2="0.489" />
          <vertex x="247.35" y="108.35" b1="37" w1="0.52" b2="35" w2="0.48" />
          <vertex x="246.52" y="100.27" b1="37" w1="0.62" b2="35" w2="0.38" />
          <vertex x="245.02" y="99.83" b1="37" w1="0.63" b2="35" w2="0.37" />
          <vertex x="244.23" y="93.42" b1="37" w1="0.715" b2="35" w2="0.285" />
          <vertex x="243.47" y="92.85" b1="37" w1="0.723" b2="35" w2="0.277" />
          <vertex x="243.36" y="90.07" b1="37" w1="0.743" b2="35" w2="0.257" />
          <vertex x="241.92" y="89.75" b1="37" w1="0.751" b2="35" w2="0.249" />
          <vertex x="241.91" y="87.22" b1="37" w1="0.769" b2="35" w2="0.231" />
          <vertex x="241.15" y="86.65" b1="37" w1="0.775" b2="35" w2="0.225" />
          <vertex x="239.55" y="77.79" b1="37" w1="0.849" b2="35" w2="0.151" />
          <vertex x="238.04" y="77.35" b1="37" w1="0.857" b2="35" w2="0.143" />
          <vertex x="237.27" y="75.8" b1="37" w1="0.869" b2="35" w2="0.131" />
          <vertex x="236.45" y="70.81" b1="37" w1="0.892" b2="35" w2="0.108" />
          <vertex x="234.94" y="70.37" b1="37" w1="0.897" b2="35" w2="0.103" />
          <vertex x="233.35" y="63.84" b1="37" w1="0.929" b2="35" w2="0.071" />
          <vertex x="232.33" y="61.98" b1="37" w1="0.936" b2="35" w2="0.064" />
          <vertex x="231.07" y="61.85" b1="37" w1="0.939" b2="35" w2="0.061" />
          <vertex x="231.06" y="60.09" b1="37" w1="0.943" b2="35" w2="0.057" />
          <vertex x="229.52" y="57.97" b1="37" w1="0.95" b2="35" w2="0.05" />
          <vertex x="229.41" y="55.97" b1="37" w1="0.955" b2="35" w2="0.045" />
          <vertex x="227.19" y="54.87" b1="37" w1="0.961" b2="35" w2="0.039" />
          <vertex x="227.15" y="52.99" b1="37" w1="0.965" b2="35" w2="0.035" />
          <vertex x="225.54" y="49.77" b1="37" w1="0.97" b2="35" w2="0.03" />
          <vertex x="224.09" y="49.45" b1="37" w1="0.972" b2="35" w2="0.028" />
          <vertex x="222.35" y="45.02" b1="37" w1="0.979" b2="35" w2="0.021" />
          <vertex x="220.22" y="44.02" b1="37" w1="0.982" b2="35" w2="0.018" />
          <vertex x="218.48" y="39.59" b1="37" w1="0.989" b2="35" w2="0.011" />
          <vertex x="217.12" y="39.37" b1="37" w1="0.99" b2="35" w2="0.01" />
          <vertex x="215.17" y="37.11" b1="37" w1="0.994" b2="35" w2="0.006" />
          <vertex x="214.02" y="37.05" b1="37" w1="0.995" b2="35" w2="0.005" />
          <vertex x="213.83" y="35.72" b1="37" w1="0.996" b2="35" w2="0.004" />
          <vertex x="212.18" y="34.08" b1="37" w1="0.997" b2="35" w2="0.003" />
          <vertex x="210.92" y="33.95" b1="37" w1="0.998" b2="35" w2="0.002" />
          <vertex x="210.81" y="32.72" b1="37" w1="0.999" b2="35" w2="0.001" />
          <vertex x="208.4" y="30.29" b1="37" w1="1" />
          <vertex x="206.27" y="30.07" b1="37" w1="1" />
          <vertex x="206.08" y="28.74" b1="37" w1="1" />
          <vertex x="202.39" y="26.97" b1="37" w1="1" />
          <vertex x="201.99" y="25.49" b1="37" w1="1" />
          <vertex x="200.07" y="25.42" b1="37" w1="1" />
          <vertex x="195.67" y="23.12" b1="37" w1="1" />
          <vertex x="192.26" y="23.11" b1="37" w1="1" />
          <vertex x="188.73" y="25.71" b1="37" w1="1" />
          <vertex x="187.07" y="29.04" b1="37" w1="1" />
          <vertex x="187.05" y="30.85" b1="37" w1="1" />
          <vertex x="184.94" y="31.81" b1="37" w1="1" />
          <vertex x="183.95" y="35.5" b1="37" w1="1" />
          <vertex x="182.46" y="35.9" b1="37" w1="1" />
          <vertex x="181.62" y="40.92" b1="37" w1="0.999" b2="35" w2="0.001" />
          <vertex x="180.09" y="43" b1="37" w1="0.997" b2="35" w2="0.003" />
          <vertex x="180.07" y="45.57" b1="37" w1="0.995" b2="35" w2="0.005" />
          <vertex x="178.54" y="46.1" b1="37" w1="0.994" b2="35" w2="0.006" />
          <vertex x="177.75" y="52.55" b1="37" w1="0.984" b2="35" w2="0.016" />
          <vertex x="176.99" y="53.07" b1="37" w1="0.983" b2="35" w2="0.017" />
          <vertex x="176.97" y="56.42" b1="37" w1="0.979" b2="35" w2="0.021" />
          <vertex x="175.44" y="56.95" b1="37" w1="0.977" b2="35" w2="0.023" />
          <vertex x="175.04" y="62.5" b1="37" w1="0.965" b2="35" w2="0.035" />
          <vertex x="174.65" y="68.05" b1="37" w1="0.946" b2="35" w2="0.054" />
          <vertex x="173.87" y="68.75" b1="37" w1="0.943" b2="35" w2="0.057" />
          <vertex x="173.87" y="74.6" b1="37" w1="0.927" b2="35" w2="0.073" />
          <vertex x="173.87" y="80.45" b1="37" w1="0.895" b2="35" w2="0.105" />
          <vertex x="173.1" y="81.15" b1="37" w1="0.889" b2="35" w2="0.111" />
          <vertex x="173.1" y="89.29" b1="37" w1="0.831" b2="35" w2="0.169" />
          <vertex x="173.1" y="97.42" b1="37" w1="0.78" b2="35" w2="0.22" />
          <vertex x="173.87" y="98.12" b1="37" w1="0.776" b2="35" w2="0.224" />
          <vertex x="174.13" y="105.68" b1="37" w1="0.679" b2="35" w2="0.321" />
          <vertex x="174.4" y="113.24" b1="37" w1="0.573" b2="35" w2="0.427" />
          <vertex x="174.66" y="120.81" b1="35" w1="0.523" b2="37" w2="0.477" />
          <vertex x="175.42" y="121.37" b1="35" w1="0.531" b2="37" w2="0.469" />
          <vertex x="175.47" y="127.13" b1="35" w1="0.615" b2="37" w2="0.385" />
          <vertex x="176.97" y="127.57" b1="35" w1="0.626" b2="37" w2="0.374" />
          <vertex x="176.98" y="132.43" b1="35" w1="0.684" b2="37" w2="0.316" />
          <vertex x="177.75" y="133" b1="35" w1="0.692" b2="37" w2="0.308" />
          <vertex x="178.53" y="141.73" b1="35" w1="0.772" b2="37" w2="0.228" />
          <vertex x="180.07" y="142.3" b1="35" w1="0.78" b2="37" w2="0.22" />
          <vertex x="180.08" y="145.61" b1="35" w1="0.807" b2="37" w2="0.193" />
          <vertex x="180.85" y="146.17" b1="35" w1="0.813" b2="37" w2="0.187" />
          <vertex x="180.89" y="149.61" b1="35" w1="0.837" b2="37" w2="0.163" />
          <vertex x="181.62" y="150.05" b1="35" w1="0.841" b2="37" w2="0.159" />
          <vertex x="181.63" y="153.36" b1="35" w1="0.859" b2="37" w2="0.141" />
          <vertex x="182.4" y="153.92" b1="35" w1="0.863" b2="37" w2="0.137" />
          <vertex x="182.41" y="158.01" b1="35" w1="0.887" b2="37" w2="0.113" />
          <vertex x="183.95" y="158.58" b1="35" w1="0.893" b2="37" w2="0.107" />
          <vertex x="183.96" y="161.11" b1="35" w1="0.901" b2="37" w2="0.099" />
          <vertex x="185.5" y="164" b1="35" w1="0.912" b2="37" w2="0.088" />
          <vertex x="185.6" y="166.78" b1="35" w1="0.924" b2="37" w2="0.076" />
          <vertex x="187.05" y="167.1" b1="35" w1="0.928" b2="37" w2="0.072" />
          <vertex x="187.06" y="169.64" b1="35" w1="0.938" b2="37" w2="0.062" />
          <vertex x="187.82" y="170.2" b1="35" w1="0.941" b2="37" w2="0.059" />
          <vertex x="189.42" y="179.06" b1="35" w1="0.961" b2="37" w2="0.039" />
          <vertex x="190.92" y="179.5" b1="35" w1="0.962" b2="37" w2="0.038" />
          <vertex x="191.7" y="181.05" b1="35" w1="0.968" b2="37" w2="0.032" />
          <vertex x="192.52" y="186.04" b1="35" w1="0.977" b2="37" w2="0.023" />
          <vertex x="194.02" y="186.48" b1="35" w1="0.978" b2="37" w2="0.022" />
          <vertex x="194.07" y="189.14" b1="35" w1="0.981" b2="37" w2="0.019" />
          <vertex x="195.57" y="191.13" b1="35" w1="0.984" b2="37" w2="0.016" />
          <vertex x="196.46" y="194.68" b1="35" w1="0.989" b2="37" w2="0.011" />
          <vertex x="197.9" y="195" b1="35" w1="0.99" b2="37" w2="0.01" />
          <vertex x="198.72" y="199.99" b1="35" w1="0.996" b2="37" w2="0.004" />
          <vertex x="199.73" y="201.84" b1="35" w1="0.997" b2="37" w2="0.003" />
          <vertex x="201" y="201.98" b1="35" w1="0.998" b2="37" w2="0.002" />
          <vertex x="201.82" y="206.19" b1="35" w1="1" />
          <vertex x="203.32" y="208.18" b1="35" w1="1" />
          <vertex x="203.37" y="210.06" b1="35" w1="1" />
          <vertex x="205.65" y="211.28" b1="35" w1="1" />
          <vertex x="205.7" y="213.16" b1="35" w1="1" />
          <vertex x="206.71" y="215.02" b1="35" w1="1" />
          <vertex x="207.97" y="215.15" b1="35" w1="1" />
          <vertex x="208.02" y="217.04" b1="35" w1="1" />
          <vertex x="209.63" y="220.26" b1="35" w1="1" />
          <vertex x="211.07" y="220.58" b1="35" w1="1" />
          <vertex x="211.26" y="221.91" b1="35" w1="1" />
          <vertex x="213.02" y="222.84" b1="35" w1="1" />
          <vertex x="216.42" y="222.9" b1="35" w1="1" />
          <vertex x="217.87" y="214.29" b1="35" w1="1" />
          <vertex x="227.82" y="214.29" b1="35" w1="1" />
          <vertex x="212.89" y="205.67" b1="35" w1="1" />
          <vertex x="222.84" y="205.67" b1="35" w1="1" />
          <vertex x="232.79" y="205.67" b1="35" w1="1" />
          <vertex x="242.74" y="205.67" b1="35" w1="1" />
          <vertex x="207.92" y="197.06" b1="35" w1="0.999" b2="37" w2="0.001" />
          <vertex x="217.87" y="197.06" b1="35" w1="1" />
          <vertex x="227.82" y="197.06" b1="35" w1="1" />
          <vertex x="237.76" y="197.06" b1="35" w1="1" />
          <vertex x="247.71" y="197.06" b1="35" w1="1" />
          <vertex x="202.94" y="188.44" b1="35" w1="0.988" b2="37" w2="0.012" />
          <vertex x="212.89" y="188.44" b1="35" w1="0.997" b2="37" w2="0.003" />
          <vertex x="222.84" y="188.44" b1="35" w1="1" />
          <vertex x="232.79" y="188.44" b1="35" w1="1" />
          <vertex x="242.74" y="188.44" b1="35" w1="1" />
          <vertex x="197.97" y="179.82" b1="35" w1="0.971" b2="37" w2="0.029" />
          <vertex x="207.92" y="179.82" b1="35" w1="0.984" b2="37" w2="0.016" />
          <vertex x="217.87" y="179.82" b1="35" w1="0.995" b2="37" w2="0.005" />
          <vertex x="227.82" y="179.82" b1="35" w1="0.999" b2="37" w2="0.001" />
          <vertex x="237.76" y="179.82" b1="35" w1="0.994" b2="37" w2="0.006" />
          <vertex x="247.71" y="179.82" b1="35" w1="0.988" b2="37" w2="0.012" />
          <vertex x="202.94" y="171.21" b1="35" w1="0.964" b2="37" w2="0.036" />
          <vertex x="212.89" y="171.21" b1="35" w1="0.981" b2="37" w2="0.019" />
          <vertex x="222.84" y="171.21" b1="35" w1="0.993" b2="37" w2="0.007" />
          <vertex x="232.79" y="171.21" b1="35" w1="0.986" b2="37" w2="0.014" />
          <vertex x="242.74" y="171.21" b1="35" w1="0.977" b2="37" w2="0.023" />
          <vertex x="197.97" y="162.59" b1="35" w1="0.935" b2="37" w2="0.065" />
          <vertex x="207.92" y="162.59" b1="35" w1="0.957" b2="37" w2="0.043" />
          <vertex x="217.87" y="162.59" b1="35" w1="0.976" b2="37" w2="0.024" />
          <vertex x="227.82" y="162.59" b1="35" w1="0.974" b2="37" w2="0.026" />
          <vertex x="237.76" y="162.59" b1="35" w1="0.962" b2="37" w2="0.038" />
          <vertex x="247.71" y="162.59" b1="35" w1="0.953" b2="37" w2="0.047" />
          <vertex x="192.99" y="153.98" b1="35" w1="0.892" b2="37" w2="0.108" />
          <vertex x="202.94" y="153.98" b1="35" w1="0.921" b2="37" w2="0.079" />
          <vertex x="212.89" y="153.98" b1="35" w1="0.949" b2="37" w2="0.051" />
          <vertex x="222.84" y="153.98" b1="35" w1="0.958" b2="37" w2="0.042" />
          <vertex x="232.79" y="153.98" b1="35" w1="0.942" b2="37" w2="0.058" />
          <vertex x="242.74" y="153.98" b1="35" w1="0.926" b2="37" w2="0.074" />
          <vertex x="188.02" y="145.36" b1="35" w1="0.83" b2="37" w2="0.17" />
          <vertex x="197.97" y="145.36" b1="35" w1="0.864" b2="37" w2="0.136" />
          <vertex x="207.92" y="145.36" b1="35" w1="0.905" b2="37" w2="0.095" />
          <vertex x="217.87" y="145.36" b1="35" w1="0.936" b2="37" w2="0.064" />
          <vertex x="227.82" y="145.36" b1="35" w1="0.914" b2="37" w2="0.086" />
          <vertex x="237.76" y="145.36" b1="35" w1="0.892" b2="37" w2="0.108" />
          <vertex x="247.71" y="145.36" b1="35" w1="0.88" b2="37" w2="0.12" />
          <vertex x="192.99" y="136.74" b1="35" w1="0.78" b2="37" w2="0.22" />
          <vertex x="202.94" y="136.74" b1="35" w1="0.83" b2="37" w2="0.17" />
          <vertex x="212.89" y="136.74" b1="35" w1="0.878" b2="37" w2="0.122" />
          <vertex x="222.84" y="136.74" b1="35" w1="0.872" b2="37" w2="0.128" />
          <vertex x="232.79" y="136.74" b1="35" w1="0.843" b2="37" w2="0.157" />
          <vertex x="242.74" y="136.74" b1="35" w1="0.824" b2="37" w2="0.176" />
          <vertex x="188.02" y="128.13" b1="35" w1="0.67" b2="37" w2="0.33" />
          <vertex x="197.97" y="128.13" b1="35" w1="0.717" b2="37" w2="0.283" />
          <vertex x="207.92" y="128.13" b1="35" w1="0.779" b2="37" w2="0.221" />
          <vertex x="217.87" y="128.13" b1="35" w1="0.803" b2="37" w2="0.197" />
          <vertex x="227.82" y="128.13" b1="35" w1="0.769" b2="37" w2="0.231" />
          <vertex x="237.76" y="128.13" b1="35" w1="0.747" b2="37" w2="0.253" />
          <vertex x="183.04" y="119.51" b1="35" w1="0.533" b2="37" w2="0.467" />
          <vertex x="192.99" y="119.51" b1="35" w1="0.563" b2="37" w2="0.437" />
          <vertex x="202.94" y="119.51" b1="35" w1="0.609" b2="37" w2="0.391" />
          <vertex x="212.89" y="119.51" b1="35" w1="0.683" b2="37" w2="0.317" />
          <vertex x="222.84" y="119.51" b1="35" w1="0.647" b2="37" w2="0.353" />
          <vertex x="232.79" y="119.51" b1="35" w1="0.633" b2="37" w2="0.367" />
          <vertex x="242.74" y="119.51" b1="35" w1="0.637" b2="37" w2="0.363" />
          <vertex x="188.02" y="110.89" b1="37" w1="0.61" b2="35" w2="0.39" />
          <vertex x="197.97" y="110.89" b1="37" w1="0.623" b2="35" w2="0.377" />
          <vertex x="207.92" y="110.89" b1="37" w1="0.648" b2="35" w2="0.352" />
          <vertex x="217.87" y="110.89" b1="37" w1="0.597" b2="35" w2="0.403" />
          <vertex x="227.82" y="110.89" b1="37" w1="0.55" b2="35" w2="0.45" />
          <vertex x="237.76" y="110.89" b1="37" w1="0.517" b2="35" w2="0.483" />
          <vertex x="183.04" y="102.28" b1="37" w1="0.723" b2="35" w2="0.277" />
          <vertex x="192.99" y="102.28" b1="37" w1="0.747" b2="35" w2="0.253" />
          <vertex x="202.94" y="102.28" b1="37" w1="0.781" b2="35" w2="0.219" />
          <vertex x="212.89" y="102.28" b1="37" w1="0.775" b2="35" w2="0.225" />
          <vertex x="222.84" y="102.28" b1="37" w1="0.712" b2="35" w2="0.288" />
          <vertex x="232.79" y="102.28" b1="37" w1="0.657" b2="35" w2="0.343" />
          <vertex x="188.02" y="93.66" b1="37" w1="0.823" b2="35" w2="0.177" />
          <vertex x="197.97" y="93.66" b1="37" w1="0.855" b2="35" w2="0.145" />
          <vertex x="207.92" y="93.66" b1="37" w1="0.879" b2="35" w2="0.121" />
          <vertex x="217.87" y="93.66" b1="37" w1="0.83" b2="35" w2="0.17" />
          <vertex x="227.82" y="93.66" b1="37" w1="0.776" b2="35" w2="0.224" />
          <vertex x="237.76" y="93.66" b1="37" w1="0.731" b2="35" w2="0.269" />
          <vertex x="183.04" y="85.05" b1="37" w1="0.878" b2="35" w2="0.122" />
          <vertex x="192.99" y="85.05" b1="37" w1="0.9" b2="35" w2="0.1" />
          <vertex x="202.94" y="85.05" b1="37" w1="0.924" b2="35" w2="0.076" />
          <vertex x="212.89" y="85.05" b1="37" w1="0.904" b2="35" w2="0.096" />
          <vertex x="222.84" y="85.05" b1="37" w1="0.862" b2="35" w2="0.138" />
          <vertex x="232.79" y="85.05" b1="37" w1="0.822" b2="35" w2="0.178" />
          <vertex x="188.02" y="76.43" b1="37" w1="0.931" b2="35" w2="0.069" />
          <vertex x="197.97" y="76.43" b1="37" w1="0.949" b2="35" w2="0.051" />
          <vertex x="207.92" y="76.43" b1="37" w1="0.949" b2="35" w2="0.051" />
          <vertex x="217.87" y="76.43" b1="37" w1="0.921" b2="35" w2="0.079" />
          <vertex x="227.82" y="76.43" b1="37" w1="0.887" b2="35" w2="0.113" />
          <vertex x="183.04" y="67.81" b1="37" w1="0.955" b2="35" w2="0.045" />
          <vertex x="192.99" y="67.81" b1="37" w1="0.968" b2="35" w2="0.032" />
          <vertex x="202.94" y="67.81" b1="37" w1="0.976" b2="35" w2="0.024" />
          <vertex x="212.89" y="67.81" b1="37" w1="0.958" b2="35" w2="0.042" />
          <vertex x="222.84" y="67.81" b1="37" w1="0.936" b2="35" w2="0.064" />
          <vertex x="188.02" y="59.2" b1="37" w1="0.981" b2="35" w2="0.019" />
          <vertex x="197.97" y="59.2" b1="37" w1="0.989" b2="35" w2="0.011" />
          <vertex x="207.92" y="59.2" b1="37" w1="0.982" b2="35" w2="0.018" />
          <vertex x="217.87" y="59.2" b1="37" w1="0.965" b2="35" w2="0.035" />
          <vertex x="183.04" y="50.58" b1="37" w1="0.99" b2="35" w2="0.01" />
          <vertex x="192.99" y="50.58" b1="37" w1="0.996" b2="35" w2="0.004" />
          <vertex x="202.94" y="50.58" b1="37" w1="0.995" b2="35" w2="0.005" />
          <vertex x="212.89" y="50.58" b1="37" w1="0.985" b2="35" w2="0.015" />
          <vertex x="188.02" y="41.96" b1="37" w1="1" />
          <vertex x="197.97" y="41.96" b1="37" w1="1" />
          <vertex x="207.92" y="41.96" b1="37" w1="0.997" b2="35" w2="0.003" />
          <vertex x="192.99" y="33.35" b1="37" w1="1" />
        </vertices>
        <triangles>
          <triangle a="16" b="14" c="15" />
          <triangle a="14" b="11" c="13" />
          <triangle a="11" b="12" c="13" />
          <triangle a="5" b="6" c="7" />
          <triangle a="152" b="5" c="7" />
          <triangle a="155" b="152" c="7" />
          <triangle a="155" b="7" c="9" />
          <triangle a="156" b="155" c="9" />
          <triangle a="156" b="9" c="11" />
          <triangle a="156" b="11" c="14" />
          <triangle a="16" b="156" c="14" />
          <triangle a="161" b="156" c="16" />
          <triangle a="17" b="161" c="16" />
          <triangle a="166" b="161" c="17" />
          <triangle a="166" b="165" c="160" />
          <triangle a="166" b="160" c="161" />
          <triangle a="161" b="160" c="156" />
          <triangle a="160" b="155" c="156" />
          <triangle a="160" b="159" c="155" />
          <triangle a="159" b="154" c="155" />
          <triangle a="155" b="154" c="152" />
          <triangle a="154" b="151" c="152" />
          <triangle a="152" b="151" c="3" />
          <triangle a="152" b="3" c="5" />
          <triangle a="3" b="4" c="5" />
          <triangle a="1" b="2" c="3" />
          <triangle a="151" b="1" c="3" />
          <triangle a="151" b="147" c="1" />
          <triangle a="147" b="149" c="1" />
          <triangle a="149" b="150" c="1" />
          <triangle a="1" b="150" c="0" />
          <triangle a="147" b="148" c="149" />
          <triangle a="145" b="146" c="147" />
          <triangle a="144" b="145" c="147" />
          <triangle a="151" b="144" c="147" />
          <triangle a="153" b="144" c="151" />
          <triangle a="154" b="153" c="151" />
          <triangle a="158" b="153" c="154" />
          <triangle a="159" b="158" c="154" />
          <triangle a="164" b="158" c="159" />
          <triangle a="165" b="164" c="159" />
          <triangle a="165" b="159" c="160" />
          <triangle a="138" b="139" c="153" />
          <triangle a="153" b="139" c="141" />
          <triangle a="153" b="141" c="144" />
          <triangle a="141" b="142" c="144" />
          <triangle a="142" b="143" c="144" />
          <triangle a="139" b="140" c="141" />
          <triangle a="9" b="10" c="11" />
          <triangle a="7" b="8" c="9" />
          <triangle a="170" b="164" c="165" />
          <triangle a="158" b="157" c="153" />
          <triangle a="157" b="138" c="153" />
          <triangle a="164" b="163" c="158" />
          <triangle a="157" b="137" c="138" />
          <triangle a="163" b="157" c="158" />
          <triangle a="18" b="166" c="17" />
          <triangle a="171" b="165" c="166" />
          <triangle a="170" b="169" c="164" />
          <triangle a="171" b="170" c="165" />
          <triangle a="157" b="135" c="137" />
          <triangle a="169" b="163" c="164" />
          <triangle a="135" b="136" c="137" />
          <triangle a="175" b="169" c="170" />
          <triangle a="134" b="135" c="157" />
          <triangle a="163" b="162" c="157" />
          <triangle a="172" b="166" c="18" />
          <triangle a="172" b="171" c="166" />
          <triangle a="176" b="170" c="171" />
          <triangle a="176" b="175" c="170" />
          <triangle a="162" b="134" c="157" />
          <triangle a="169" b="168" c="163" />
          <triangle a="172" b="18" c="19" />
          <triangle a="168" b="162" c="163" />
          <triangle a="175" b="174" c="169" />
          <triangle a="132" b="133" c="134" />
          <triangle a="162" b="132" c="134" />
          <triangle a="174" b="168" c="169" />
          <triangle a="20" b="172" c="19" />
          <triangle a="177" b="171" c="172" />
          <triangle a="177" b="176" c="171" />
          <triangle a="181" b="175" c="176" />
          <triangle a="180" b="174" c="175" />
          <triangle a="130" b="132" c="162" />
          <triangle a="177" b="172" c="20" />
          <triangle a="130" b="131" c="132" />
          <triangle a="181" b="180" c="175" />
          <triangle a="168" b="167" c="162" />
          <triangle a="167" b="130" c="162" />
          <triangle a="174" b="173" c="168" />
          <triangle a="182" b="176" c="177" />
          <triangle a="128" b="129" c="130" />
          <triangle a="182" b="181" c="176" />
          <triangle a="173" b="167" c="168" />
          <triangle a="22" b="177" c="20" />
          <triangle a="167" b="128" c="130" />
          <triangle a="180" b="179" c="174" />
          <triangle a="187" b="180" c="181" />
          <triangle a="21" b="22" c="20" />
          <triangle a="179" b="173" c="174" />
          <triangle a="127" b="128" c="167" />
          <triangle a="22" b="183" c="177" />
          <triangle a="183" b="182" c="177" />
          <triangle a="187" b="186" c="180" />
          <triangle a="186" b="179" c="180" />
          <triangle a="188" b="181" c="182" />
          <triangle a="173" b="125" c="167" />
          <triangle a="125" b="127" c="167" />
          <triangle a="188" b="187" c="181" />
          <triangle a="125" b="126" c="127" />
          <triangle a="179" b="178" c="173" />
          <triangle a="23" b="183" c="22" />
          <triangle a="193" b="186" c="187" />
          <triangle a="189" b="182" c="183" />
          <triangle a="178" b="125" c="173" />
          <triangle a="189" b="188" c="182" />
          <triangle a="186" b="185" c="179" />
          <triangle a="194" b="187" c="188" />
          <triangle a="185" b="178" c="179" />
          <triangle a="194" b="193" c="187" />
          <triangle a="189" b="183" c="23" />
          <triangle a="123" b="124" c="125" />
          <triangle a="178" b="123" c="125" />
          <triangle a="193" b="192" c="186" />
          <triangle a="192" b="185" c="186" />
          <triangle a="178" b="121" c="123" />
          <triangle a="121" b="122" c="123" />
          <triangle a="195" b="188" c="189" />
          <triangle a="25" b="189" c="23" />
          <triangle a="195" b="194" c="188" />
          <triangle a="185" b="184" c="178" />
          <triangle a="184" b="121" c="178" />
          <triangle a="24" b="25" c="23" />
          <triangle a="200" b="193" c="194" />
          <triangle a="199" b="192" c="193" />
          <triangle a="119" b="120" c="121" />
          <triangle a="25" b="196" c="189" />
          <triangle a="196" b="195" c="189" />
          <triangle a="184" b="119" c="121" />
          <triangle a="192" b="191" c="185" />
          <triangle a="200" b="199" c="193" />
          <triangle a="191" b="184" c="185" />
          <triangle a="201" b="194" c="195" />
          <triangle a="184" b="117" c="119" />
          <triangle a="117" b="118" c="119" />
          <triangle a="201" b="200" c="194" />
          <triangle a="199" b="198" c="192" />
          <triangle a="26" b="196" c="25" />
          <triangle a="198" b="191" c="192" />
          <triangle a="202" b="195" c="196" />
          <triangle a="191" b="190" c="184" />
          <triangle a="190" b="117" c="184" />
          <triangle a="115" b="116" c="117" />
          <triangle a="202" b="201" c="195" />
          <triangle a="206" b="199" c="200" />
          <triangle a="190" b="115" c="117" />
          <triangle a="26" b="27" c="196" />
          <triangle a="27" b="202" c="196" />
          <triangle a="113" b="114" c="115" />
          <triangle a="205" b="198" c="199" />
          <triangle a="207" b="200" c="201" />
          <triangle a="190" b="113" c="115" />
          <triangle a="197" b="190" c="191" />
          <triangle a="198" b="197" c="191" />
          <triangle a="206" b="205" c="199" />
          <triangle a="207" b="206" c="200" />
          <triangle a="111" b="113" c="190" />
          <triangle a="208" b="201" c="202" />
          <triangle a="29" b="202" c="27" />
          <triangle a="111" b="112" c="113" />
          <triangle a="197" b="111" c="190" />
          <triangle a="208" b="207" c="201" />
          <triangle a="28" b="29" c="27" />
          <triangle a="29" b="208" c="202" />
          <triangle a="204" b="197" c="198" />
          <triangle a="205" b="204" c="198" />
          <triangle a="212" b="205" c="206" />
          <triangle a="109" b="111" c="197" />
          <triangle a="109" b="110" c="111" />
          <triangle a="213" b="206" c="207" />
          <triangle a="31" b="208" c="29" />
          <triangle a="204" b="203" c="197" />
          <triangle a="30" b="31" c="29" />
          <triangle a="214" b="207" c="208" />
          <triangle a="203" b="109" c="197" />
          <triangle a="213" b="212" c="206" />
          <triangle a="211" b="204" c="205" />
          <triangle a="31" b="215" c="208" />
          <triangle a="212" b="211" c="205" />
          <triangle a="214" b="213" c="207" />
          <triangle a="215" b="214" c="208" />
          <triangle a="107" b="108" c="109" />
          <triangle a="203" b="107" c="109" />
          <triangle a="33" b="215" c="31" />
          <triangle a="32" b="33" c="31" />
          <triangle a="210" b="203" c="204" />
          <triangle a="211" b="210" c="204" />
          <triangle a="209" b="107" c="203" />
          <triangle a="35" b="215" c="33" />
          <triangle a="105" b="106" c="107" />
          <triangle a="210" b="209" c="203" />
          <triangle a="221" b="214" c="215" />
          <triangle a="34" b="35" c="33" />
          <triangle a="219" b="212" c="213" />
          <triangle a="220" b="213" c="214" />
          <triangle a="209" b="105" c="107" />
          <triangle a="35" b="221" c="215" />
          <triangle a="218" b="211" c="212" />
          <triangle a="221" b="220" c="214" />
          <triangle a="217" b="210" c="211" />
          <triangle a="36" b="37" c="35" />
          <triangle a="37" b="221" c="35" />
          <triangle a="220" b="219" c="213" />
          <triangle a="103" b="105" c="209" />
          <triangle a="216" b="209" c="210" />
          <triangle a="103" b="104" c="105" />
          <triangle a="219" b="218" c="212" />
          <triangle a="216" b="103" c="209" />
          <triangle a="218" b="217" c="211" />
          <triangle a="39" b="221" c="37" />
          <triangle a="217" b="216" c="210" />
          <triangle a="227" b="220" c="221" />
          <triangle a="38" b="39" c="37" />
          <triangle a="39" b="227" c="221" />
          <triangle a="226" b="219" c="220" />
          <triangle a="222" b="103" c="216" />
          <triangle a="227" b="226" c="220" />
          <triangle a="222" b="102" c="103" />
          <triangle a="223" b="216" c="217" />
          <triangle a="39" b="233" c="227" />
          <triangle a="225" b="218" c="219" />
          <triangle a="224" b="217" c="218" />
          <triangle a="40" b="233" c="39" />
          <triangle a="223" b="222" c="216" />
          <triangle a="226" b="225" c="219" />
          <triangle a="232" b="226" c="227" />
          <triangle a="224" b="223" c="217" />
          <triangle a="233" b="232" c="227" />
          <triangle a="40" b="41" c="233" />
          <triangle a="101" b="102" c="222" />
          <triangle a="225" b="224" c="218" />
          <triangle a="43" b="233" c="41" />
          <triangle a="42" b="43" c="41" />
          <triangle a="45" b="233" c="43" />
          <triangle a="228" b="222" c="223" />
          <triangle a="44" b="45" c="43" />
          <triangle a="231" b="225" c="226" />
          <triangle a="232" b="231" c="226" />
          <triangle a="228" b="101" c="222" />
          <triangle a="45" b="239" c="233" />
          <triangle a="239" b="232" c="233" />
          <triangle a="229" b="223" c="224" />
          <triangle a="99" b="100" c="101" />
          <triangle a="229" b="228" c="223" />
          <triangle a="99" b="101" c="228" />
          <triangle a="230" b="224" c="225" />
          <triangle a="46" b="239" c="45" />
          <triangle a="239" b="238" c="232" />
          <triangle a="238" b="231" c="232" />
          <triangle a="231" b="230" c="225" />
          <triangle a="230" b="229" c="224" />
          <triangle a="46" b="47" c="239" />
          <triangle a="234" b="99" c="228" />
          <triangle a="47" b="244" c="239" />
          <triangle a="244" b="238" c="239" />
          <triangle a="235" b="228" c="229" />
          <triangle a="238" b="237" c="231" />
          <triangle a="234" b="98" c="99" />
          <triangle a="235" b="234" c="228" />
          <triangle a="237" b="230" c="231" />
          <triangle a="47" b="48" c="244" />
          <triangle a="50" b="244" c="48" />
          <triangle a="49" b="50" c="48" />
          <triangle a="236" b="229" c="230" />
          <triangle a="234" b="97" c="98" />
          <triangle a="244" b="243" c="238" />
          <triangle a="236" b="235" c="229" />
          <triangle a="243" b="237" c="238" />
          <triangle a="240" b="97" c="234" />
          <triangle a="237" b="236" c="230" />
          <triangle a="240" b="234" c="235" />
          <triangle a="249" b="244" c="50" />
          <triangle a="249" b="243" c="244" />
          <triangle a="240" b="96" c="97" />
          <triangle a="51" b="249" c="50" />
          <triangle a="241" b="235" c="236" />
          <triangle a="243" b="242" c="237" />
          <triangle a="242" b="236" c="237" />
          <triangle a="241" b="240" c="235" />
          <triangle a="52" b="53" c="51" />
          <triangle a="51" b="53" c="249" />
          <triangle a="245" b="96" c="240" />
          <triangle a="249" b="248" c="243" />
          <triangle a="94" b="95" c="96" />
          <triangle a="242" b="241" c="236" />
          <triangle a="53" b="55" c="249" />
          <triangle a="245" b="94" c="96" />
          <triangle a="248" b="242" c="243" />
          <triangle a="54" b="55" c="53" />
          <triangle a="246" b="240" c="241" />
          <triangle a="55" b="253" c="249" />
          <triangle a="246" b="245" c="240" />
          <triangle a="253" b="248" c="249" />
          <triangle a="93" b="94" c="245" />
          <triangle a="56" b="57" c="55" />
          <triangle a="247" b="241" c="242" />
          <triangle a="55" b="57" c="253" />
          <triangle a="248" b="247" c="242" />
          <triangle a="247" b="246" c="241" />
          <triangle a="60" b="253" c="57" />
          <triangle a="58" b="60" c="57" />
          <triangle a="250" b="93" c="245" />
          <triangle a="250" b="245" c="246" />
          <triangle a="253" b="252" c="248" />
          <triangle a="59" b="60" c="58" />
          <triangle a="252" b="247" c="248" />
          <triangle a="91" b="92" c="93" />
          <triangle a="60" b="257" c="253" />
          <triangle a="250" b="91" c="93" />
          <triangle a="257" b="252" c="253" />
          <triangle a="61" b="62" c="60" />
          <triangle a="251" b="246" c="247" />
          <triangle a="251" b="250" c="246" />
          <triangle a="62" b="257" c="60" />
          <triangle a="89" b="90" c="91" />
          <triangle a="252" b="251" c="247" />
          <triangle a="254" b="91" c="250" />
          <triangle a="254" b="89" c="91" />
          <triangle a="62" b="64" c="257" />
          <triangle a="63" b="64" c="62" />
          <triangle a="257" b="256" c="252" />
          <triangle a="256" b="251" c="252" />
          <triangle a="255" b="250" c="251" />
          <triangle a="255" b="254" c="250" />
          <triangle a="88" b="89" c="254" />
          <triangle a="64" b="260" c="257" />
          <triangle a="260" b="256" c="257" />
          <triangle a="87" b="88" c="254" />
          <triangle a="64" b="65" c="66" />
          <triangle a="256" b="255" c="251" />
          <triangle a="64" b="66" c="260" />
          <triangle a="258" b="87" c="254" />
          <triangle a="258" b="254" c="255" />
          <triangle a="67" b="69" c="66" />
          <triangle a="66" b="69" c="260" />
          <triangle a="259" b="255" c="256" />
          <triangle a="85" b="86" c="87" />
          <triangle a="67" b="68" c="69" />
          <triangle a="260" b="259" c="256" />
          <triangle a="258" b="85" c="87" />
          <triangle a="69" b="72" c="260" />
          <triangle a="259" b="258" c="255" />
          <triangle a="72" b="259" c="260" />
          <triangle a="70" b="71" c="69" />
          <triangle a="69" b="71" c="72" />
          <triangle a="83" b="85" c="258" />
          <triangle a="83" b="84" c="85" />
          <triangle a="261" b="83" c="258" />
          <triangle a="261" b="258" c="259" />
          <triangle a="72" b="261" c="259" />
          <triangle a="73" b="74" c="72" />
          <triangle a="72" b="74" c="261" />
          <triangle a="74" b="76" c="261" />
          <triangle a="76" b="77" c="261" />
          <triangle a="77" b="78" c="261" />
          <triangle a="78" b="79" c="261" />
          <triangle a="79" b="80" c="261" />
          <triangle a="80" b="81" c="261" />
          <triangle a="261" b="81" c="83" />
          <triangle a="81" b="82" c="83" />
          <triangle a="75" b="76" c="74" />
        </triangles>
      </skin>
      <joint id="39" name="G" layer="70" visible="true" locked="false" x="-0.009000000000000001" y="5e-04" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="40" name="H" layer="70" visible="true" locked="false" x="-0.0205" y="-0.00125" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="41" name="Scarf" layer="65" visible="true" locked="false" a="39" b="40" length="0.011632390124131841" width="0" bone="true" rest-angle="1.721811669716256" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="true" stiffness="2.6" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="42" name="I" layer="70" visible="true" locked="false" x="-0.031" y="-0.0015" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="43" name="Scarf 2" layer="65" visible="true" locked="false" a="40" b="42" length="0.0105029757688" width="0" bone="true" rest-angle="-0.12721031673628946" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="true" stiffness="2.2" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <skin id="44" name="Scarf end skin" layer="0" visible="true" locked="false" target="7">
        <vertices>
          <vertex x="149.34" y="410.61" b1="43" w1="0.939" b2="41" w2="0.061" />
          <vertex x="149.67" y="409.71" b1="43" w1="0.938" b2="41" w2="0.062" />
          <vertex x="155.64" y="409.7" b1="43" w1="0.901" b2="41" w2="0.099" />
          <vertex x="161.62" y="409.7" b1="43" w1="0.859" b2="41" w2="0.141" />
          <vertex x="161.95" y="408.8" b1="43" w1="0.853" b2="41" w2="0.147" />
          <vertex x="165.65" y="408.79" b1="43" w1="0.806" b2="41" w2="0.194" />
          <vertex x="169.35" y="408.79" b1="43" w1="0.766" b2="41" w2="0.234" />
          <vertex x="169.68" y="407.89" b1="43" w1="0.76" b2="41" w2="0.24" />
          <vertex x="173.15" y="407.88" b1="43" w1="0.699" b2="41" w2="0.301" />
          <vertex x="176.62" y="407.88" b1="43" w1="0.641" b2="41" w2="0.359" />
          <vertex x="176.95" y="406.98" b1="43" w1="0.631" b2="41" w2="0.369" />
          <vertex x="181.7" y="406.95" b1="43" w1="0.532" b2="41" w2="0.468" />
          <vertex x="181.96" y="406.07" b1="43" w1="0.523" b2="41" w2="0.477" />
          <vertex x="186.63" y="406.06" b1="41" w1="0.591" b2="43" w2="0.409" />
          <vertex x="186.96" y="404.7" b1="41" w1="0.608" b2="43" w2="0.392" />
          <vertex x="191.63" y="404.7" b1="41" w1="0.702" b2="43" w2="0.298" />
          <vertex x="191.96" y="403.8" b1="41" w1="0.712" b2="43" w2="0.288" />
          <vertex x="195.72" y="403.79" b1="41" w1="0.772" b2="43" w2="0.228" />
          <vertex x="196.05" y="402.89" b1="41" w1="0.78" b2="43" w2="0.22" />
          <vertex x="199.43" y="402.86" b1="41" w1="0.822" b2="43" w2="0.178" />
          <vertex x="199.69" y="401.98" b1="41" w1="0.827" b2="43" w2="0.173" />
          <vertex x="203.53" y="401.95" b1="41" w1="0.87" b2="43" w2="0.13" />
          <vertex x="203.78" y="401.07" b1="41" w1="0.875" b2="43" w2="0.125" />
          <vertex x="208.45" y="401.06" b1="41" w1="0.912" b2="43" w2="0.088" />
          <vertex x="208.79" y="399.7" b1="41" w1="0.918" b2="43" w2="0.082" />
          <vertex x="211.64" y="399.7" b1="41" w1="0.936" b2="43" w2="0.064" />
          <vertex x="211.97" y="398.79" b1="41" w1="0.939" b2="43" w2="0.061" />
          <vertex x="215.73" y="398.79" b1="41" w1="0.957" b2="43" w2="0.043" />
          <vertex x="216.06" y="397.88" b1="41" w1="0.959" b2="43" w2="0.041" />
          <vertex x="219.37" y="397.88" b1="41" w1="0.97" b2="43" w2="0.03" />
          <vertex x="219.7" y="396.97" b1="41" w1="0.972" b2="43" w2="0.028" />
          <vertex x="223.46" y="396.97" b1="41" w1="0.981" b2="43" w2="0.019" />
          <vertex x="223.79" y="396.06" b1="41" w1="0.982" b2="43" w2="0.018" />
          <vertex x="227.55" y="396.06" b1="41" w1="0.989" b2="43" w2="0.011" />
          <vertex x="227.89" y="394.7" b1="41" w1="0.99" b2="43" w2="0.01" />
          <vertex x="231.65" y="394.69" b1="41" w1="0.993" b2="43" w2="0.007" />
          <vertex x="231.98" y="393.79" b1="41" w1="0.994" b2="43" w2="0.006" />
          <vertex x="234.52" y="393.73" b1="41" w1="0.995" b2="43" w2="0.005" />
          <vertex x="234.71" y="392.88" b1="41" w1="0.995" b2="43" w2="0.005" />
          <vertex x="236.06" y="392.57" b1="41" w1="0.996" b2="43" w2="0.004" />
          <vertex x="236.06" y="386.48" b1="41" w1="0.998" b2="43" w2="0.002" />
          <vertex x="234.71" y="386.15" b1="41" w1="0.998" b2="43" w2="0.002" />
          <vertex x="234.7" y="382.39" b1="41" w1="1" />
          <vertex x="233.8" y="382.06" b1="41" w1="1" />
          <vertex x="233.79" y="378.3" b1="41" w1="1" />
          <vertex x="232.89" y="377.97" b1="41" w1="1" />
          <vertex x="232.88" y="374.66" b1="41" w1="1" />
          <vertex x="231.98" y="374.33" b1="41" w1="1" />
          <vertex x="231.97" y="370.57" b1="41" w1="1" />
          <vertex x="231.07" y="370.24" b1="41" w1="1" />
          <vertex x="231.01" y="366.33" b1="41" w1="0.997" b2="43" w2="0.003" />
          <vertex x="229.7" y="366.14" b1="41" w1="0.997" b2="43" w2="0.003" />
          <vertex x="229.64" y="363.15" b1="41" w1="0.996" b2="43" w2="0.004" />
          <vertex x="228.8" y="362.96" b1="41" w1="0.995" b2="43" w2="0.005" />
          <vertex x="228.49" y="362.06" b1="41" w1="0.995" b2="43" w2="0.005" />
          <vertex x="225.23" y="362.06" b1="41" w1="0.993" b2="43" w2="0.007" />
          <vertex x="221.97" y="362.05" b1="41" w1="0.989" b2="43" w2="0.011" />
          <vertex x="221.56" y="361.14" b1="41" w1="0.988" b2="43" w2="0.012" />
          <vertex x="216.38" y="361.14" b1="41" w1="0.98" b2="43" w2="0.02" />
          <vertex x="211.2" y="361.14" b1="41" w1="0.963" b2="43" w2="0.037" />
          <vertex x="206.01" y="361.14" b1="41" w1="0.938" b2="43" w2="0.062" />
          <vertex x="200.83" y="361.14" b1="41" w1="0.902" b2="43" w2="0.098" />
          <vertex x="195.64" y="361.14" b1="41" w1="0.866" b2="43" w2="0.134" />
          <vertex x="195.24" y="362.05" b1="41" w1="0.862" b2="43" w2="0.138" />
          <vertex x="190.37" y="362.05" b1="41" w1="0.791" b2="43" w2="0.209" />
          <vertex x="185.5" y="362.05" b1="41" w1="0.704" b2="43" w2="0.296" />
          <vertex x="180.64" y="362.05" b1="41" w1="0.627" b2="43" w2="0.373" />
          <vertex x="180.23" y="362.96" b1="41" w1="0.618" b2="43" w2="0.382" />
          <vertex x="175.34" y="362.96" b1="43" w1="0.508" b2="41" w2="0.492" />
          <vertex x="170.45" y="362.96" b1="43" w1="0.638" b2="41" w2="0.362" />
          <vertex x="165.56" y="362.97" b1="43" w1="0.721" b2="41" w2="0.279" />
          <vertex x="165.22" y="364.32" b1="43" w1="0.732" b2="41" w2="0.268" />
          <vertex x="159.75" y="364.32" b1="43" w1="0.825" b2="41" w2="0.175" />
          <vertex x="154.27" y="364.32" b1="43" w1="0.886" b2="41" w2="0.114" />
          <vertex x="148.8" y="364.32" b1="43" w1="0.927" b2="41" w2="0.073" />
          <vertex x="143.32" y="364.32" b1="43" w1="0.954" b2="41" w2="0.046" />
          <vertex x="137.85" y="364.32" b1="43" w1="0.972" b2="41" w2="0.028" />
          <vertex x="137.54" y="362.97" b1="43" w1="0.973" b2="41" w2="0.027" />
          <vertex x="133.15" y="362.97" b1="43" w1="0.979" b2="41" w2="0.021" />
          <vertex x="128.75" y="362.96" b1="43" w1="0.984" b2="41" w2="0.016" />
          <vertex x="128.34" y="362.05" b1="43" w1="0.984" b2="41" w2="0.016" />
          <vertex x="124.82" y="362.08" b1="43" w1="0.985" b2="41" w2="0.015" />
          <vertex x="121.3" y="362.11" b1="43" w1="0.986" b2="41" w2="0.014" />
          <vertex x="121.11" y="362.96" b1="43" w1="0.986" b2="41" w2="0.014" />
          <vertex x="120.22" y="363.27" b1="43" w1="0.986" b2="41" w2="0.014" />
          <vertex x="120.23" y="368.52" b1="43" w1="0.987" b2="41" w2="0.013" />
          <vertex x="121.11" y="368.78" b1="43" w1="0.987" b2="41" w2="0.013" />
          <vertex x="121.14" y="370.8" b1="43" w1="0.987" b2="41" w2="0.013" />
          <vertex x="122.02" y="371.05" b1="43" w1="0.987" b2="41" w2="0.013" />
          <vertex x="122.03" y="372.54" b1="43" w1="0.988" b2="41" w2="0.012" />
          <vertex x="122.93" y="372.87" b1="43" w1="0.988" b2="41" w2="0.012" />
          <vertex x="122.99" y="374.5" b1="43" w1="0.988" b2="41" w2="0.012" />
          <vertex x="124.3" y="374.69" b1="43" w1="0.988" b2="41" w2="0.012" />
          <vertex x="124.32" y="376.71" b1="43" w1="0.989" b2="41" w2="0.011" />
          <vertex x="125.2" y="376.97" b1="43" w1="0.989" b2="41" w2="0.011" />
          <vertex x="125.32" y="378.66" b1="43" w1="0.99" b2="41" w2="0.01" />
          <vertex x="126.11" y="378.78" b1="43" w1="0.99" b2="41" w2="0.01" />
          <vertex x="126.14" y="380.8" b1="43" w1="0.991" b2="41" w2="0.009" />
          <vertex x="127.02" y="381.06" b1="43" w1="0.992" b2="41" w2="0.008" />
          <vertex x="127.03" y="382.54" b1="43" w1="0.992" b2="41" w2="0.008" />
          <vertex x="127.93" y="382.88" b1="43" w1="0.993" b2="41" w2="0.007" />
          <vertex x="128" y="384.51" b1="43" w1="0.993" b2="41" w2="0.007" />
          <vertex x="129.3" y="384.7" b1="43" w1="0.993" b2="41" w2="0.007" />
          <vertex x="129.3" y="386.15" b1="43" w1="0.993" b2="41" w2="0.007" />
          <vertex x="128.01" y="386.32" b1="43" w1="0.993" b2="41" w2="0.007" />
          <vertex x="127.93" y="387.97" b1="43" w1="0.992" b2="41" w2="0.008" />
          <vertex x="127.04" y="388.28" b1="43" w1="0.992" b2="41" w2="0.008" />
          <vertex x="127.02" y="390.24" b1="43" w1="0.991" b2="41" w2="0.009" />
          <vertex x="126.3" y="390.31" b1="43" w1="0.991" b2="41" w2="0.009" />
          <vertex x="126.11" y="391.15" b1="43" w1="0.99" b2="41" w2="0.01" />
          <vertex x="125.33" y="391.26" b1="43" w1="0.99" b2="41" w2="0.01" />
          <vertex x="125.2" y="392.97" b1="43" w1="0.989" b2="41" w2="0.011" />
          <vertex x="124.33" y="393.21" b1="43" w1="0.989" b2="41" w2="0.011" />
          <vertex x="124.3" y="395.25" b1="43" w1="0.988" b2="41" w2="0.012" />
          <vertex x="123.19" y="395.27" b1="43" w1="0.988" b2="41" w2="0.012" />
          <vertex x="122.93" y="396.16" b1="43" w1="0.988" b2="41" w2="0.012" />
          <vertex x="122.1" y="396.32" b1="43" w1="0.988" b2="41" w2="0.012" />
          <vertex x="122.02" y="397.97" b1="43" w1="0.987" b2="41" w2="0.013" />
          <vertex x="121.12" y="398.28" b1="43" w1="0.987" b2="41" w2="0.013" />
          <vertex x="121.11" y="400.25" b1="43" w1="0.987" b2="41" w2="0.013" />
          <vertex x="120.39" y="400.31" b1="43" w1="0.987" b2="41" w2="0.013" />
          <vertex x="120.2" y="401.16" b1="43" w1="0.987" b2="41" w2="0.013" />
          <vertex x="119.42" y="401.27" b1="43" w1="0.986" b2="41" w2="0.014" />
          <vertex x="119.29" y="402.98" b1="43" w1="0.986" b2="41" w2="0.014" />
          <vertex x="118.42" y="403.21" b1="43" w1="0.986" b2="41" w2="0.014" />
          <vertex x="118.45" y="408.61" b1="43" w1="0.986" b2="41" w2="0.014" />
          <vertex x="119.29" y="408.8" b1="43" w1="0.986" b2="41" w2="0.014" />
          <vertex x="119.6" y="409.69" b1="43" w1="0.985" b2="41" w2="0.015" />
          <vertex x="123.77" y="409.7" b1="43" w1="0.985" b2="41" w2="0.015" />
          <vertex x="127.93" y="409.71" b1="43" w1="0.982" b2="41" w2="0.018" />
          <vertex x="128.34" y="410.62" b1="43" w1="0.982" b2="41" w2="0.018" />
          <vertex x="133.57" y="410.62" b1="43" w1="0.978" b2="41" w2="0.022" />
          <vertex x="138.8" y="410.62" b1="43" w1="0.968" b2="41" w2="0.032" />
          <vertex x="144.03" y="410.62" b1="43" w1="0.954" b2="41" w2="0.046" />
          <vertex x="149.26" y="410.62" b1="43" w1="0.939" b2="41" w2="0.061" />
          <vertex x="127.8" y="405.2" b1="43" w1="0.984" b2="41" w2="0.016" />
          <vertex x="134.06" y="405.2" b1="43" w1="0.978" b2="41" w2="0.022" />
          <vertex x="140.31" y="405.2" b1="43" w1="0.967" b2="41" w2="0.033" />
          <vertex x="146.56" y="405.2" b1="43" w1="0.949" b2="41" w2="0.051" />
          <vertex x="152.82" y="405.2" b1="43" w1="0.921" b2="41" w2="0.079" />
          <vertex x="159.07" y="405.2" b1="43" w1="0.876" b2="41" w2="0.124" />
          <vertex x="165.33" y="405.2" b1="43" w1="0.814" b2="41" w2="0.186" />
          <vertex x="124.68" y="399.78" b1="43" w1="0.986" b2="41" w2="0.014" />
          <vertex x="130.93" y="399.78" b1="43" w1="0.985" b2="41" w2="0.015" />
          <vertex x="137.18" y="399.78" b1="43" w1="0.978" b2="41" w2="0.022" />
          <vertex x="143.44" y="399.78" b1="43" w1="0.965" b2="41" w2="0.035" />
          <vertex x="149.69" y="399.78" b1="43" w1="0.944" b2="41" w2="0.056" />
          <vertex x="155.95" y="399.78" b1="43" w1="0.909" b2="41" w2="0.091" />
          <vertex x="162.2" y="399.78" b1="43" w1="0.857" b2="41" w2="0.143" />
          <vertex x="168.45" y="399.78" b1="43" w1="0.778" b2="41" w2="0.222" />
          <vertex x="174.71" y="399.78" b1="43" w1="0.668" b2="41" w2="0.332" />
          <vertex x="180.96" y="399.78" b1="43" w1="0.524" b2="41" w2="0.476" />
          <vertex x="187.22" y="399.78" b1="41" w1="0.644" b2="43" w2="0.356" />
          <vertex x="193.47" y="399.78" b1="41" w1="0.765" b2="43" w2="0.235" />
          <vertex x="134.06" y="394.37" b1="43" w1="0.988" b2="41" w2="0.012" />
          <vertex x="140.31" y="394.37" b1="43" w1="0.98" b2="41" w2="0.02" />
          <vertex x="146.56" y="394.37" b1="43" w1="0.966" b2="41" w2="0.034" />
          <vertex x="152.82" y="394.37" b1="43" w1="0.941" b2="41" w2="0.059" />
          <vertex x="159.07" y="394.37" b1="43" w1="0.902" b2="41" w2="0.098" />
          <vertex x="165.33" y="394.37" b1="43" w1="0.841" b2="41" w2="0.159" />
          <vertex x="171.58" y="394.37" b1="43" w1="0.744" b2="41" w2="0.256" />
          <vertex x="177.83" y="394.37" b1="43" w1="0.59" b2="41" w2="0.41" />
          <vertex x="184.09" y="394.37" b1="41" w1="0.617" b2="43" w2="0.383" />
          <vertex x="190.34" y="394.37" b1="41" w1="0.753" b2="43" w2="0.247" />
          <vertex x="196.6" y="394.37" b1="41" w1="0.839" b2="43" w2="0.161" />
          <vertex x="202.85" y="394.37" b1="41" w1="0.896" b2="43" w2="0.104" />
          <vertex x="209.1" y="394.37" b1="41" w1="0.936" b2="43" w2="0.064" />
          <vertex x="215.36" y="394.37" b1="41" w1="0.963" b2="43" w2="0.037" />
          <vertex x="130.93" y="388.95" b1="43" w1="0.992" b2="41" w2="0.008" />
          <vertex x="137.18" y="388.95" b1="43" w1="0.991" b2="41" w2="0.009" />
          <vertex x="143.44" y="388.95" b1="43" w1="0.983" b2="41" w2="0.017" />
          <vertex x="149.69" y="388.95" b1="43" w1="0.967" b2="41" w2="0.033" />
          <vertex x="155.95" y="388.95" b1="43" w1="0.94" b2="41" w2="0.06" />
          <vertex x="162.2" y="388.95" b1="43" w1="0.897" b2="41" w2="0.103" />
          <vertex x="168.45" y="388.95" b1="43" w1="0.825" b2="41" w2="0.175" />
          <vertex x="174.71" y="388.95" b1="43" w1="0.695" b2="41" w2="0.305" />
          <vertex x="180.96" y="388.95" b1="41" w1="0.577" b2="43" w2="0.423" />
          <vertex x="187.22" y="388.95" b1="41" w1="0.752" b2="43" w2="0.248" />
          <vertex x="193.47" y="388.95" b1="41" w1="0.848" b2="43" w2="0.152" />
          <vertex x="199.72" y="388.95" b1="41" w1="0.904" b2="43" w2="0.096" />
          <vertex x="205.98" y="388.95" b1="41" w1="0.94" b2="43" w2="0.06" />
          <vertex x="212.23" y="388.95" b1="41" w1="0.965" b2="43" w2="0.035" />
          <vertex x="218.49" y="388.95" b1="41" w1="0.981" b2="43" w2="0.019" />
          <vertex x="224.74" y="388.95" b1="41" w1="0.991" b2="43" w2="0.009" />
          <vertex x="230.99" y="388.95" b1="41" w1="0.996" b2="43" w2="0.004" />
          <vertex x="134.06" y="383.54" b1="43" w1="0.993" b2="41" w2="0.007" />
          <vertex x="140.31" y="383.54" b1="43" w1="0.988" b2="41" w2="0.012" />
          <vertex x="146.56" y="383.54" b1="43" w1="0.976" b2="41" w2="0.024" />
          <vertex x="152.82" y="383.54" b1="43" w1="0.956" b2="41" w2="0.044" />
          <vertex x="159.07" y="383.54" b1="43" w1="0.923" b2="41" w2="0.077" />
          <vertex x="165.33" y="383.54" b1="43" w1="0.869" b2="41" w2="0.131" />
          <vertex x="171.58" y="383.54" b1="43" w1="0.777" b2="41" w2="0.223" />
          <vertex x="177.83" y="383.54" b1="43" w1="0.607" b2="41" w2="0.393" />
          <vertex x="184.09" y="383.54" b1="41" w1="0.732" b2="43" w2="0.268" />
          <vertex x="190.34" y="383.54" b1="41" w1="0.859" b2="43" w2="0.141" />
          <vertex x="196.6" y="383.54" b1="41" w1="0.915" b2="43" w2="0.085" />
          <vertex x="202.85" y="383.54" b1="41" w1="0.949" b2="43" w2="0.051" />
          <vertex x="209.1" y="383.54" b1="41" w1="0.971" b2="43" w2="0.029" />
          <vertex x="215.36" y="383.54" b1="41" w1="0.986" b2="43" w2="0.014" />
          <vertex x="221.61" y="383.54" b1="41" w1="0.995" b2="43" w2="0.005" />
          <vertex x="227.87" y="383.54" b1="41" w1="0.999" b2="43" w2="0.001" />
          <vertex x="130.93" y="378.12" b1="43" w1="0.99" b2="41" w2="0.01" />
          <vertex x="137.18" y="378.12" b1="43" w1="0.984" b2="41" w2="0.016" />
          <vertex x="143.44" y="378.12" b1="43" w1="0.972" b2="41" w2="0.028" />
          <vertex x="149.69" y="378.12" b1="43" w1="0.951" b2="41" w2="0.049" />
          <vertex x="155.95" y="378.12" b1="43" w1="0.916" b2="41" w2="0.084" />
          <vertex x="162.2" y="378.12" b1="43" w1="0.861" b2="41" w2="0.139" />
          <vertex x="168.45" y="378.12" b1="43" w1="0.774" b2="41" w2="0.226" />
          <vertex x="174.71" y="378.12" b1="43" w1="0.632" b2="41" w2="0.368" />
          <vertex x="180.96" y="378.12" b1="41" w1="0.609" b2="43" w2="0.391" />
          <vertex x="187.22" y="378.12" b1="41" w1="0.783" b2="43" w2="0.217" />
          <vertex x="193.47" y="378.12" b1="41" w1="0.878" b2="43" w2="0.122" />
          <vertex x="199.72" y="378.12" b1="41" w1="0.932" b2="43" w2="0.068" />
          <vertex x="205.98" y="378.12" b1="41" w1="0.965" b2="43" w2="0.035" />
          <vertex x="212.23" y="378.12" b1="41" w1="0.985" b2="43" w2="0.015" />
          <vertex x="218.49" y="378.12" b1="41" w1="0.997" b2="43" w2="0.003" />
          <vertex x="224.74" y="378.12" b1="41" w1="1" />
          <vertex x="127.8" y="372.7" b1="43" w1="0.987" b2="41" w2="0.013" />
          <vertex x="134.06" y="372.7" b1="43" w1="0.982" b2="41" w2="0.018" />
          <vertex x="140.31" y="372.7" b1="43" w1="0.971" b2="41" w2="0.029" />
          <vertex x="146.56" y="372.7" b1="43" w1="0.95" b2="41" w2="0.05" />
          <vertex x="152.82" y="372.7" b1="43" w1="0.915" b2="41" w2="0.085" />
          <vertex x="159.07" y="372.7" b1="43" w1="0.861" b2="41" w2="0.139" />
          <vertex x="165.33" y="372.7" b1="43" w1="0.776" b2="41" w2="0.224" />
          <vertex x="171.58" y="372.7" b1="43" w1="0.653" b2="41" w2="0.347" />
          <vertex x="177.83" y="372.7" b1="41" w1="0.533" b2="43" w2="0.467" />
          <vertex x="184.09" y="372.7" b1="41" w1="0.695" b2="43" w2="0.305" />
          <vertex x="190.34" y="372.7" b1="41" w1="0.813" b2="43" w2="0.187" />
          <vertex x="196.6" y="372.7" b1="41" w1="0.889" b2="43" w2="0.111" />
          <vertex x="202.85" y="372.7" b1="41" w1="0.937" b2="43" w2="0.063" />
          <vertex x="209.1" y="372.7" b1="41" w1="0.967" b2="43" w2="0.033" />
          <vertex x="215.36" y="372.7" b1="41" w1="0.986" b2="43" w2="0.014" />
          <vertex x="221.61" y="372.7" b1="41" w1="0.996" b2="43" w2="0.004" />
          <vertex x="227.87" y="372.7" b1="41" w1="1" />
          <vertex x="124.68" y="367.29" b1="43" w1="0.986" b2="41" w2="0.014" />
          <vertex x="130.93" y="367.29" b1="43" w1="0.982" b2="41" w2="0.018" />
          <vertex x="168.45" y="367.29" b1="43" w1="0.687" b2="41" w2="0.313" />
          <vertex x="174.71" y="367.29" b1="43" w1="0.527" b2="41" w2="0.473" />
          <vertex x="180.96" y="367.29" b1="41" w1="0.625" b2="43" w2="0.375" />
          <vertex x="187.22" y="367.29" b1="41" w1="0.745" b2="43" w2="0.255" />
          <vertex x="193.47" y="367.29" b1="41" w1="0.84" b2="43" w2="0.16" />
          <vertex x="199.72" y="367.29" b1="41" w1="0.903" b2="43" w2="0.097" />
          <vertex x="205.98" y="367.29" b1="41" w1="0.944" b2="43" w2="0.056" />
          <vertex x="212.23" y="367.29" b1="41" w1="0.971" b2="43" w2="0.029" />
          <vertex x="218.49" y="367.29" b1="41" w1="0.987" b2="43" w2="0.013" />
          <vertex x="224.74" y="367.29" b1="41" w1="0.995" b2="43" w2="0.005" />
        </vertices>
        <triangles>
          <triangle a="48" b="49" c="47" />
          <triangle a="44" b="45" c="43" />
          <triangle a="47" b="216" c="45" />
          <triangle a="46" b="47" c="45" />
          <triangle a="47" b="233" c="216" />
          <triangle a="49" b="233" c="47" />
          <triangle a="45" b="216" c="200" />
          <triangle a="45" b="200" c="43" />
          <triangle a="42" b="43" c="41" />
          <triangle a="43" b="200" c="41" />
          <triangle a="233" b="232" c="216" />
          <triangle a="245" b="233" c="49" />
          <triangle a="50" b="51" c="49" />
          <triangle a="216" b="199" c="200" />
          <triangle a="200" b="184" c="41" />
          <triangle a="232" b="215" c="216" />
          <triangle a="216" b="215" c="199" />
          <triangle a="51" b="245" c="49" />
          <triangle a="245" b="232" c="233" />
          <triangle a="40" b="41" c="38" />
          <triangle a="40" b="38" c="39" />
          <triangle a="41" b="184" c="38" />
          <triangle a="52" b="53" c="51" />
          <triangle a="53" b="245" c="51" />
          <triangle a="200" b="183" c="184" />
          <triangle a="184" b="36" c="38" />
          <triangle a="200" b="199" c="183" />
          <triangle a="38" b="36" c="37" />
          <triangle a="53" b="54" c="55" />
          <triangle a="53" b="55" c="245" />
          <triangle a="184" b="34" c="36" />
          <triangle a="232" b="231" c="215" />
          <triangle a="245" b="244" c="232" />
          <triangle a="215" b="198" c="199" />
          <triangle a="184" b="183" c="34" />
          <triangle a="34" b="35" c="36" />
          <triangle a="55" b="56" c="245" />
          <triangle a="56" b="244" c="245" />
          <triangle a="244" b="231" c="232" />
          <triangle a="231" b="214" c="215" />
          <triangle a="215" b="214" c="198" />
          <triangle a="199" b="182" c="183" />
          <triangle a="183" b="32" c="34" />
          <triangle a="199" b="198" c="182" />
          <triangle a="34" b="32" c="33" />
          <triangle a="56" b="57" c="58" />
          <triangle a="56" b="58" c="244" />
          <triangle a="183" b="182" c="32" />
          <triangle a="244" b="243" c="231" />
          <triangle a="214" b="197" c="198" />
          <triangle a="231" b="230" c="214" />
          <triangle a="58" b="243" c="244" />
          <triangle a="182" b="30" c="32" />
          <triangle a="30" b="31" c="32" />
          <triangle a="198" b="181" c="182" />
          <triangle a="243" b="230" c="231" />
          <triangle a="198" b="197" c="181" />
          <triangle a="214" b="213" c="197" />
          <triangle a="230" b="213" c="214" />
          <triangle a="182" b="167" c="30" />
          <triangle a="58" b="59" c="243" />
          <triangle a="182" b="181" c="167" />
          <triangle a="28" b="29" c="30" />
          <triangle a="167" b="28" c="30" />
          <triangle a="213" b="196" c="197" />
          <triangle a="243" b="242" c="230" />
          <triangle a="59" b="242" c="243" />
          <triangle a="197" b="180" c="181" />
          <triangle a="230" b="229" c="213" />
          <triangle a="181" b="166" c="167" />
          <triangle a="167" b="26" c="28" />
          <triangle a="197" b="196" c="180" />
          <triangle a="26" b="27" c="28" />
          <triangle a="242" b="229" c="230" />
          <triangle a="213" b="212" c="196" />
          <triangle a="59" b="60" c="242" />
          <triangle a="181" b="180" c="166" />
          <triangle a="167" b="166" c="26" />
          <triangle a="229" b="212" c="213" />
          <triangle a="212" b="195" c="196" />
          <triangle a="166" b="24" c="26" />
          <triangle a="24" b="25" c="26" />
          <triangle a="196" b="179" c="180" />
          <triangle a="60" b="61" c="242" />
          <triangle a="242" b="241" c="229" />
          <triangle a="180" b="165" c="166" />
          <triangle a="196" b="195" c="179" />
          <triangle a="229" b="228" c="212" />
          <triangle a="166" b="165" c="24" />
          <triangle a="61" b="241" c="242" />
          <triangle a="180" b="179" c="165" />
          <triangle a="241" b="228" c="229" />
          <triangle a="212" b="211" c="195" />
          <triangle a="24" b="22" c="23" />
          <triangle a="228" b="211" c="212" />
          <triangle a="165" b="22" c="24" />
          <triangle a="195" b="178" c="179" />
          <triangle a="61" b="63" c="241" />
          <triangle a="211" b="194" c="195" />
          <triangle a="179" b="164" c="165" />
          <triangle a="241" b="240" c="228" />
          <triangle a="61" b="62" c="63" />
          <triangle a="195" b="194" c="178" />
          <triangle a="63" b="240" c="241" />
          <triangle a="165" b="20" c="22" />
          <triangle a="179" b="178" c="164" />
          <triangle a="228" b="227" c="211" />
          <triangle a="20" b="21" c="22" />
          <triangle a="165" b="164" c="20" />
          <triangle a="240" b="227" c="228" />
          <triangle a="211" b="210" c="194" />
          <triangle a="63" b="64" c="240" />
          <triangle a="227" b="210" c="211" />
          <triangle a="194" b="177" c="178" />
          <triangle a="178" b="163" c="164" />
          <triangle a="164" b="153" c="20" />
          <triangle a="18" b="19" c="20" />
          <triangle a="240" b="239" c="227" />
          <triangle a="64" b="239" c="240" />
          <triangle a="210" b="193" c="194" />
          <triangle a="153" b="18" c="20" />
          <triangle a="164" b="163" c="153" />
          <triangle a="178" b="177" c="163" />
          <triangle a="194" b="193" c="177" />
          <triangle a="227" b="226" c="210" />
          <triangle a="16" b="17" c="18" />
          <triangle a="153" b="16" c="18" />
          <triangle a="239" b="226" c="227" />
          <triangle a="64" b="65" c="239" />
          <triangle a="163" b="152" c="153" />
          <triangle a="210" b="209" c="193" />
          <triangle a="177" b="162" c="163" />
          <triangle a="153" b="152" c="16" />
          <triangle a="226" b="209" c="210" />
          <triangle a="65" b="238" c="239" />
          <triangle a="239" b="238" c="226" />
          <triangle a="193" b="176" c="177" />
          <triangle a="14" b="15" c="16" />
          <triangle a="163" b="162" c="152" />
          <triangle a="152" b="14" c="16" />
          <triangle a="65" b="66" c="67" />
          <triangle a="65" b="67" c="238" />
          <triangle a="177" b="176" c="162" />
          <triangle a="238" b="225" c="226" />
          <triangle a="226" b="225" c="209" />
          <triangle a="162" b="151" c="152" />
          <triangle a="209" b="192" c="193" />
          <triangle a="152" b="151" c="14" />
          <triangle a="67" b="237" c="238" />
          <triangle a="193" b="192" c="176" />
          <triangle a="14" b="12" c="13" />
          <triangle a="238" b="237" c="225" />
          <triangle a="176" b="161" c="162" />
          <triangle a="67" b="68" c="237" />
          <triangle a="151" b="12" c="14" />
          <triangle a="225" b="208" c="209" />
          <triangle a="162" b="161" c="151" />
          <triangle a="209" b="208" c="192" />
          <triangle a="237" b="224" c="225" />
          <triangle a="68" b="69" c="237" />
          <triangle a="151" b="10" c="12" />
          <triangle a="10" b="11" c="12" />
          <triangle a="176" b="175" c="161" />
          <triangle a="192" b="175" c="176" />
          <triangle a="225" b="224" c="208" />
          <triangle a="161" b="150" c="151" />
          <triangle a="151" b="150" c="10" />
          <triangle a="69" b="236" c="237" />
          <triangle a="237" b="236" c="224" />
          <triangle a="8" b="9" c="10" />
          <triangle a="150" b="8" c="10" />
          <triangle a="161" b="160" c="150" />
          <triangle a="208" b="191" c="192" />
          <triangle a="175" b="160" c="161" />
          <triangle a="69" b="71" c="236" />
          <triangle a="224" b="207" c="208" />
          <triangle a="192" b="191" c="175" />
          <triangle a="69" b="70" c="71" />
          <triangle a="236" b="223" c="224" />
          <triangle a="150" b="149" c="8" />
          <triangle a="208" b="207" c="191" />
          <triangle a="160" b="149" c="150" />
          <triangle a="236" b="71" c="223" />
          <triangle a="224" b="223" c="207" />
          <triangle a="149" b="7" c="8" />
          <triangle a="175" b="174" c="160" />
          <triangle a="191" b="174" c="175" />
          <triangle a="5" b="6" c="7" />
          <triangle a="71" b="72" c="223" />
          <triangle a="149" b="141" c="7" />
          <triangle a="160" b="159" c="149" />
          <triangle a="141" b="5" c="7" />
          <triangle a="174" b="159" c="160" />
          <triangle a="223" b="206" c="207" />
          <triangle a="207" b="190" c="191" />
          <triangle a="149" b="148" c="141" />
          <triangle a="72" b="222" c="223" />
          <triangle a="191" b="190" c="174" />
          <triangle a="141" b="4" c="5" />
          <triangle a="159" b="148" c="149" />
          <triangle a="223" b="222" c="206" />
          <triangle a="207" b="206" c="190" />
          <triangle a="141" b="140" c="4" />
          <triangle a="148" b="140" c="141" />
          <triangle a="174" b="173" c="159" />
          <triangle a="72" b="73" c="222" />
          <triangle a="140" b="3" c="4" />
          <triangle a="190" b="173" c="174" />
          <triangle a="159" b="158" c="148" />
          <triangle a="140" b="2" c="3" />
          <triangle a="222" b="205" c="206" />
          <triangle a="173" b="158" c="159" />
          <triangle a="148" b="147" c="140" />
          <triangle a="206" b="189" c="190" />
          <triangle a="73" b="221" c="222" />
          <triangle a="158" b="147" c="148" />
          <triangle a="190" b="189" c="173" />
          <triangle a="222" b="221" c="205" />
          <triangle a="140" b="139" c="2" />
          <triangle a="206" b="205" c="189" />
          <triangle a="147" b="139" c="140" />
          <triangle a="73" b="74" c="221" />
          <triangle a="173" b="172" c="158" />
          <triangle a="158" b="157" c="147" />
          <triangle a="189" b="172" c="173" />
          <triangle a="139" b="1" c="2" />
          <triangle a="147" b="146" c="139" />
          <triangle a="221" b="204" c="205" />
          <triangle a="172" b="157" c="158" />
          <triangle a="74" b="220" c="221" />
          <triangle a="157" b="146" c="147" />
          <triangle a="205" b="188" c="189" />
          <triangle a="139" b="138" c="1" />
          <triangle a="146" b="138" c="139" />
          <triangle a="1" b="134" c="0" />
          <triangle a="221" b="220" c="204" />
          <triangle a="189" b="188" c="172" />
          <triangle a="205" b="204" c="188" />
          <triangle a="133" b="134" c="1" />
          <triangle a="74" b="75" c="220" />
          <triangle a="138" b="133" c="1" />
          <triangle a="172" b="171" c="157" />
          <triangle a="157" b="156" c="146" />
          <triangle a="146" b="145" c="138" />
          <triangle a="188" b="171" c="172" />
          <triangle a="138" b="137" c="133" />
          <triangle a="220" b="203" c="204" />
          <triangle a="171" b="156" c="157" />
          <triangle a="156" b="145" c="146" />
          <triangle a="75" b="219" c="220" />
          <triangle a="145" b="137" c="138" />
          <triangle a="204" b="187" c="188" />
          <triangle a="137" b="132" c="133" />
          <triangle a="220" b="219" c="203" />
          <triangle a="75" b="76" c="219" />
          <triangle a="204" b="203" c="187" />
          <triangle a="188" b="187" c="171" />
          <triangle a="145" b="144" c="137" />
          <triangle a="156" b="155" c="145" />
          <triangle a="137" b="136" c="132" />
          <triangle a="171" b="170" c="156" />
          <triangle a="144" b="136" c="137" />
          <triangle a="155" b="144" c="145" />
          <triangle a="136" b="131" c="132" />
          <triangle a="77" b="78" c="76" />
          <triangle a="76" b="218" c="219" />
          <triangle a="187" b="170" c="171" />
          <triangle a="219" b="202" c="203" />
          <triangle a="170" b="155" c="156" />
          <triangle a="76" b="78" c="235" />
          <triangle a="203" b="186" c="187" />
          <triangle a="76" b="235" c="218" />
          <triangle a="219" b="218" c="202" />
          <triangle a="136" b="129" c="131" />
          <triangle a="144" b="143" c="136" />
          <triangle a="129" b="130" c="131" />
          <triangle a="203" b="202" c="186" />
          <triangle a="136" b="135" c="129" />
          <triangle a="78" b="79" c="235" />
          <triangle a="155" b="154" c="144" />
          <triangle a="187" b="186" c="170" />
          <triangle a="143" b="135" c="136" />
          <triangle a="135" b="128" c="129" />
          <triangle a="154" b="143" c="144" />
          <triangle a="235" b="217" c="218" />
          <triangle a="79" b="234" c="235" />
          <triangle a="79" b="80" c="81" />
          <triangle a="170" b="169" c="155" />
          <triangle a="123" b="128" c="135" />
          <triangle a="235" b="234" c="217" />
          <triangle a="79" b="81" c="234" />
          <triangle a="143" b="142" c="135" />
          <triangle a="126" b="127" c="128" />
          <triangle a="142" b="123" c="135" />
          <triangle a="218" b="201" c="202" />
          <triangle a="123" b="126" c="128" />
          <triangle a="81" b="83" c="234" />
          <triangle a="81" b="82" c="83" />
          <triangle a="123" b="124" c="126" />
          <triangle a="124" b="125" c="126" />
          <triangle a="113" b="142" c="143" />
          <triangle a="142" b="121" c="123" />
          <triangle a="121" b="122" c="123" />
          <triangle a="218" b="217" c="201" />
          <triangle a="83" b="86" c="234" />
          <triangle a="83" b="84" c="86" />
          <triangle a="169" b="154" c="155" />
          <triangle a="117" b="119" c="142" />
          <triangle a="142" b="119" c="121" />
          <triangle a="234" b="88" c="217" />
          <triangle a="234" b="86" c="88" />
          <triangle a="84" b="85" c="86" />
          <triangle a="115" b="117" c="142" />
          <triangle a="86" b="87" c="88" />
          <triangle a="117" b="118" c="119" />
          <triangle a="119" b="120" c="121" />
          <triangle a="154" b="111" c="143" />
          <triangle a="111" b="113" c="143" />
          <triangle a="113" b="115" c="142" />
          <triangle a="88" b="90" c="217" />
          <triangle a="186" b="169" c="170" />
          <triangle a="88" b="89" c="90" />
          <triangle a="90" b="92" c="217" />
          <triangle a="115" b="116" c="117" />
          <triangle a="90" b="91" c="92" />
          <triangle a="113" b="114" c="115" />
          <triangle a="217" b="92" c="94" />
          <triangle a="202" b="185" c="186" />
          <triangle a="217" b="94" c="201" />
          <triangle a="92" b="93" c="94" />
          <triangle a="111" b="112" c="113" />
          <triangle a="109" b="111" c="154" />
          <triangle a="202" b="201" c="185" />
          <triangle a="107" b="109" c="154" />
          <triangle a="94" b="95" c="96" />
          <triangle a="94" b="96" c="201" />
          <triangle a="109" b="110" c="111" />
          <triangle a="169" b="168" c="154" />
          <triangle a="168" b="107" c="154" />
          <triangle a="186" b="185" c="169" />
          <triangle a="201" b="96" c="98" />
          <triangle a="107" b="108" c="109" />
          <triangle a="96" b="97" c="98" />
          <triangle a="201" b="98" c="100" />
          <triangle a="105" b="106" c="107" />
          <triangle a="168" b="105" c="107" />
          <triangle a="201" b="100" c="185" />
          <triangle a="185" b="168" c="169" />
          <triangle a="98" b="99" c="100" />
          <triangle a="103" b="105" c="168" />
          <triangle a="185" b="103" c="168" />
          <triangle a="103" b="104" c="105" />
          <triangle a="185" b="102" c="103" />
          <triangle a="100" b="102" c="185" />
          <triangle a="100" b="101" c="102" />
        </triangles>
      </skin>
      <joint id="45" name="Left shoulder" layer="70" visible="true" locked="false" x="0.0055" y="-0.0045000000000000005" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="46" name="Left elbow" layer="70" visible="true" locked="false" x="0.005" y="-0.0205" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="47" name="Left upper arm" layer="65" visible="true" locked="false" a="45" b="46" length="0.016007810593582122" width="0" bone="true" rest-angle="3.110352820159525" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="48" name="Left wrist" layer="70" visible="true" locked="false" x="0.006" y="-0.038" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="49" name="Left forearm" layer="65" visible="true" locked="false" a="46" b="48" length="0.0175285481429581" width="0" bone="true" rest-angle="0.08832061583653239" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <skin id="50" name="Left arm skin" layer="0" visible="true" locked="false" target="2">
        <vertices>
          <vertex x="292.56" y="553.83" b1="49" w1="1" />
          <vertex x="293.07" y="553.14" b1="49" w1="1" />
          <vertex x="295.49" y="553.09" b1="49" w1="1" />
          <vertex x="295.89" y="552.43" b1="49" w1="1" />
          <vertex x="299.12" y="552.33" b1="49" w1="1" />
          <vertex x="300.12" y="550.32" b1="49" w1="1" />
          <vertex x="301.94" y="550.22" b1="49" w1="1" />
          <vertex x="302.94" y="548.2" b1="49" w1="1" />
          <vertex x="304.93" y="547.24" b1="49" w1="1" />
          <vertex x="305.05" y="546.09" b1="49" w1="1" />
          <vertex x="306.34" y="545.83" b1="49" w1="1" />
          <vertex x="307.17" y="541.86" b1="49" w1="1" />
          <vertex x="307.87" y="540.45" b1="49" w1="1" />
          <vertex x="309.26" y="539.97" b1="49" w1="1" />
          <vertex x="309.28" y="536.93" b1="49" w1="1" />
          <vertex x="309.99" y="536.29" b1="49" w1="1" />
          <vertex x="309.99" y="528.47" b1="49" w1="1" />
          <vertex x="311.7" y="528.43" b1="49" w1="1" />
          <vertex x="312.1" y="527.06" b1="49" w1="1" />
          <vertex x="313.39" y="526.8" b1="49" w1="1" />
          <vertex x="313.51" y="524.95" b1="49" w1="1" />
          <vertex x="314.9" y="523.06" b1="49" w1="0.999" b2="47" w2="0.001" />
          <vertex x="314.92" y="520.01" b1="49" w1="0.997" b2="47" w2="0.003" />
          <vertex x="316.33" y="519.38" b1="49" w1="0.997" b2="47" w2="0.003" />
          <vertex x="316.32" y="514.33" b1="49" w1="0.994" b2="47" w2="0.006" />
          <vertex x="314.92" y="513.81" b1="49" w1="0.994" b2="47" w2="0.006" />
          <vertex x="314.91" y="510.1" b1="49" w1="0.991" b2="47" w2="0.009" />
          <vertex x="314.22" y="509.58" b1="49" w1="0.991" b2="47" w2="0.009" />
          <vertex x="314.12" y="507.76" b1="49" w1="0.989" b2="47" w2="0.011" />
          <vertex x="311.4" y="506.06" b1="49" w1="0.986" b2="47" w2="0.014" />
          <vertex x="311.14" y="504.77" b1="49" w1="0.984" b2="47" w2="0.016" />
          <vertex x="307.87" y="503.95" b1="49" w1="0.979" b2="47" w2="0.021" />
          <vertex x="307.17" y="502.54" b1="49" w1="0.973" b2="47" w2="0.027" />
          <vertex x="307.16" y="499.53" b1="49" w1="0.964" b2="47" w2="0.036" />
          <vertex x="306.46" y="499.01" b1="49" w1="0.962" b2="47" w2="0.038" />
          <vertex x="306.46" y="493.63" b1="49" w1="0.935" b2="47" w2="0.065" />
          <vertex x="306.45" y="488.25" b1="49" w1="0.908" b2="47" w2="0.092" />
          <vertex x="305.05" y="487.74" b1="49" w1="0.904" b2="47" w2="0.096" />
          <vertex x="305.05" y="481.01" b1="49" w1="0.845" b2="47" w2="0.155" />
          <vertex x="305.05" y="474.28" b1="49" w1="0.765" b2="47" w2="0.235" />
          <vertex x="304.35" y="473.64" b1="49" w1="0.756" b2="47" w2="0.244" />
          <vertex x="304.35" y="465.14" b1="49" w1="0.595" b2="47" w2="0.405" />
          <vertex x="304.35" y="456.63" b1="47" w1="0.61" b2="49" w2="0.39" />
          <vertex x="304.35" y="448.13" b1="47" w1="0.776" b2="49" w2="0.224" />
          <vertex x="305.05" y="447.5" b1="47" w1="0.782" b2="49" w2="0.218" />
          <vertex x="305.05" y="441.82" b1="47" w1="0.831" b2="49" w2="0.169" />
          <vertex x="305.05" y="436.15" b1="47" w1="0.889" b2="49" w2="0.111" />
          <vertex x="306.46" y="435.52" b1="47" w1="0.895" b2="49" w2="0.105" />
          <vertex x="306.7" y="427.03" b1="47" w1="0.942" b2="49" w2="0.058" />
          <vertex x="306.93" y="418.55" b1="47" w1="0.97" b2="49" w2="0.03" />
          <vertex x="307.17" y="410.07" b1="47" w1="0.989" b2="49" w2="0.011" />
          <vertex x="307.87" y="409.44" b1="47" w1="0.99" b2="49" w2="0.01" />
          <vertex x="307.87" y="400.98" b1="47" w1="0.998" b2="49" w2="0.002" />
          <vertex x="307.87" y="392.53" b1="47" w1="1" />
          <vertex x="307.17" y="391.89" b1="47" w1="1" />
          <vertex x="307.16" y="388.18" b1="47" w1="1" />
          <vertex x="306.46" y="387.66" b1="47" w1="1" />
          <vertex x="306.42" y="385.95" b1="47" w1="1" />
          <vertex x="305.05" y="385.55" b1="47" w1="1" />
          <vertex x="304.18" y="382.93" b1="47" w1="1" />
          <vertex x="302.94" y="382.73" b1="47" w1="1" />
          <vertex x="302.9" y="381.02" b1="47" w1="1" />
          <vertex x="301.53" y="379.91" b1="47" w1="1" />
          <vertex x="301.43" y="378.8" b1="47" w1="1" />
          <vertex x="300.12" y="378.5" b1="47" w1="1" />
          <vertex x="299.05" y="377.15" b1="47" w1="1" />
          <vertex x="297.3" y="377.09" b1="47" w1="1" />
          <vertex x="297.13" y="375.88" b1="47" w1="1" />
          <vertex x="294.48" y="374.98" b1="47" w1="1" />
          <vertex x="294.22" y="373.69" b1="47" w1="1" />
          <vertex x="292.37" y="373.57" b1="47" w1="1" />
          <vertex x="291.89" y="372.88" b1="47" w1="1" />
          <vertex x="288.14" y="372.86" b1="47" w1="1" />
          <vertex x="287.51" y="371.45" b1="47" w1="1" />
          <vertex x="281.87" y="371.45" b1="47" w1="1" />
          <vertex x="276.23" y="371.45" b1="47" w1="1" />
          <vertex x="275.6" y="372.86" b1="47" w1="1" />
          <vertex x="272.47" y="372.91" b1="47" w1="1" />
          <vertex x="272.07" y="373.57" b1="47" w1="1" />
          <vertex x="270.16" y="373.74" b1="47" w1="1" />
          <vertex x="269.96" y="374.98" b1="47" w1="1" />
          <vertex x="266.02" y="375.78" b1="47" w1="1" />
          <vertex x="265.03" y="377.8" b1="47" w1="1" />
          <vertex x="263.03" y="378.76" b1="47" w1="1" />
          <vertex x="262.91" y="379.91" b1="47" w1="1" />
          <vertex x="261" y="380.79" b1="47" w1="1" />
          <vertex x="260.09" y="384.14" b1="47" w1="1" />
          <vertex x="258.88" y="384.31" b1="47" w1="1" />
          <vertex x="258.04" y="385.91" b1="47" w1="1" />
          <vertex x="257.98" y="387.66" b1="47" w1="1" />
          <vertex x="256.63" y="388.03" b1="47" w1="1" />
          <vertex x="256.57" y="391.89" b1="47" w1="1" />
          <vertex x="255.86" y="392.53" b1="47" w1="1" />
          <vertex x="255.86" y="398.89" b1="47" w1="0.998" b2="49" w2="0.002" />
          <vertex x="255.86" y="405.26" b1="47" w1="0.99" b2="49" w2="0.01" />
          <vertex x="255.86" y="411.62" b1="47" w1="0.977" b2="49" w2="0.023" />
          <vertex x="255.16" y="412.26" b1="47" w1="0.976" b2="49" w2="0.024" />
          <vertex x="255.16" y="419.87" b1="47" w1="0.962" b2="49" w2="0.038" />
          <vertex x="255.16" y="427.48" b1="47" w1="0.928" b2="49" w2="0.072" />
          <vertex x="255.16" y="435.09" b1="47" w1="0.88" b2="49" w2="0.12" />
          <vertex x="255.16" y="442.7" b1="47" w1="0.803" b2="49" w2="0.197" />
          <vertex x="255.16" y="450.31" b1="47" w1="0.736" b2="49" w2="0.264" />
          <vertex x="255.86" y="450.95" b1="47" w1="0.73" b2="49" w2="0.27" />
          <vertex x="255.86" y="457.55" b1="47" w1="0.594" b2="49" w2="0.406" />
          <vertex x="255.86" y="464.15" b1="49" w1="0.557" b2="47" w2="0.443" />
          <vertex x="255.86" y="470.75" b1="49" w1="0.675" b2="47" w2="0.325" />
          <vertex x="256.57" y="471.39" b1="49" w1="0.688" b2="47" w2="0.312" />
          <vertex x="256.57" y="476.41" b1="49" w1="0.767" b2="47" w2="0.233" />
          <vertex x="256.58" y="481.44" b1="49" w1="0.816" b2="47" w2="0.184" />
          <vertex x="257.98" y="481.96" b1="49" w1="0.824" b2="47" w2="0.176" />
          <vertex x="258.34" y="489.45" b1="49" w1="0.889" b2="47" w2="0.111" />
          <vertex x="258.69" y="496.95" b1="49" w1="0.936" b2="47" w2="0.064" />
          <vertex x="260.09" y="497.46" b1="49" w1="0.94" b2="47" w2="0.06" />
          <vertex x="260.45" y="503.2" b1="49" w1="0.967" b2="47" w2="0.033" />
          <vertex x="260.81" y="508.93" b1="49" w1="0.98" b2="47" w2="0.02" />
          <vertex x="261.5" y="509.44" b1="49" w1="0.981" b2="47" w2="0.019" />
          <vertex x="261.5" y="511.7" b1="49" w1="0.987" b2="47" w2="0.013" />
          <vertex x="260.8" y="512.33" b1="49" w1="0.988" b2="47" w2="0.012" />
          <vertex x="260.8" y="519.85" b1="49" w1="1" />
          <vertex x="260.8" y="527.37" b1="49" w1="1" />
          <vertex x="260.8" y="534.88" b1="49" w1="1" />
          <vertex x="261.5" y="535.52" b1="49" w1="1" />
          <vertex x="261.55" y="538.64" b1="49" w1="1" />
          <vertex x="262.91" y="539.04" b1="49" w1="1" />
          <vertex x="263.66" y="543.57" b1="49" w1="1" />
          <vertex x="265.02" y="543.98" b1="49" w1="1" />
          <vertex x="265.83" y="547.2" b1="49" w1="1" />
          <vertex x="267.14" y="547.5" b1="49" w1="1" />
          <vertex x="268.55" y="548.91" b1="49" w1="1" />
          <vertex x="268.81" y="550.2" b1="49" w1="1" />
          <vertex x="272.07" y="551.02" b1="49" w1="1" />
          <vertex x="272.33" y="552.31" b1="49" w1="1" />
          <vertex x="277.71" y="553.14" b1="49" w1="1" />
          <vertex x="278.34" y="553.84" b1="49" w1="1" />
          <vertex x="285.39" y="553.84" b1="49" w1="1" />
          <vertex x="292.44" y="553.84" b1="49" w1="1" />
          <vertex x="276.48" y="546.46" b1="49" w1="1" />
          <vertex x="285" y="546.46" b1="49" w1="1" />
          <vertex x="293.53" y="546.46" b1="49" w1="1" />
          <vertex x="272.21" y="539.07" b1="49" w1="1" />
          <vertex x="280.74" y="539.07" b1="49" w1="1" />
          <vertex x="289.27" y="539.07" b1="49" w1="1" />
          <vertex x="297.79" y="539.07" b1="49" w1="1" />
          <vertex x="267.95" y="531.69" b1="49" w1="1" />
          <vertex x="276.48" y="531.69" b1="49" w1="1" />
          <vertex x="285" y="531.69" b1="49" w1="1" />
          <vertex x="293.53" y="531.69" b1="49" w1="1" />
          <vertex x="302.06" y="531.69" b1="49" w1="1" />
          <vertex x="272.21" y="524.3" b1="49" w1="1" />
          <vertex x="280.74" y="524.3" b1="49" w1="1" />
          <vertex x="289.27" y="524.3" b1="49" w1="1" />
          <vertex x="297.79" y="524.3" b1="49" w1="1" />
          <vertex x="306.32" y="524.3" b1="49" w1="1" />
          <vertex x="267.95" y="516.92" b1="49" w1="0.998" b2="47" w2="0.002" />
          <vertex x="276.48" y="516.92" b1="49" w1="1" />
          <vertex x="285" y="516.92" b1="49" w1="1" />
          <vertex x="293.53" y="516.92" b1="49" w1="1" />
          <vertex x="302.06" y="516.92" b1="49" w1="0.998" b2="47" w2="0.002" />
          <vertex x="310.58" y="516.92" b1="49" w1="0.996" b2="47" w2="0.004" />
          <vertex x="272.21" y="509.53" b1="49" w1="0.99" b2="47" w2="0.01" />
          <vertex x="280.74" y="509.53" b1="49" w1="0.997" b2="47" w2="0.003" />
          <vertex x="289.27" y="509.53" b1="49" w1="0.995" b2="47" w2="0.005" />
          <vertex x="297.79" y="509.53" b1="49" w1="0.99" b2="47" w2="0.01" />
          <vertex x="306.32" y="509.53" b1="49" w1="0.988" b2="47" w2="0.012" />
          <vertex x="267.95" y="502.15" b1="49" w1="0.969" b2="47" w2="0.031" />
          <vertex x="276.48" y="502.15" b1="49" w1="0.98" b2="47" w2="0.02" />
          <vertex x="285" y="502.15" b1="49" w1="0.985" b2="47" w2="0.015" />
          <vertex x="293.53" y="502.15" b1="49" w1="0.977" b2="47" w2="0.023" />
          <vertex x="302.06" y="502.15" b1="49" w1="0.973" b2="47" w2="0.027" />
          <vertex x="263.69" y="494.77" b1="49" w1="0.933" b2="47" w2="0.067" />
          <vertex x="272.21" y="494.77" b1="49" w1="0.951" b2="47" w2="0.049" />
          <vertex x="280.74" y="494.77" b1="49" w1="0.968" b2="47" w2="0.032" />
          <vertex x="289.27" y="494.77" b1="49" w1="0.959" b2="47" w2="0.041" />
          <vertex x="297.79" y="494.77" b1="49" w1="0.947" b2="47" w2="0.053" />
          <vertex x="267.95" y="487.38" b1="49" w1="0.9" b2="47" w2="0.1" />
          <vertex x="276.48" y="487.38" b1="49" w1="0.928" b2="47" w2="0.072" />
          <vertex x="285" y="487.38" b1="49" w1="0.934" b2="47" w2="0.066" />
          <vertex x="293.53" y="487.38" b1="49" w1="0.913" b2="47" w2="0.087" />
          <vertex x="263.69" y="480" b1="49" w1="0.826" b2="47" w2="0.174" />
          <vertex x="272.21" y="480" b1="49" w1="0.86" b2="47" w2="0.14" />
          <vertex x="280.74" y="480" b1="49" w1="0.897" b2="47" w2="0.103" />
          <vertex x="289.27" y="480" b1="49" w1="0.867" b2="47" w2="0.133" />
          <vertex x="297.79" y="480" b1="49" w1="0.843" b2="47" w2="0.157" />
          <vertex x="267.95" y="472.61" b1="49" w1="0.746" b2="47" w2="0.254" />
          <vertex x="276.48" y="472.61" b1="49" w1="0.796" b2="47" w2="0.204" />
          <vertex x="285" y="472.61" b1="49" w1="0.798" b2="47" w2="0.202" />
          <vertex x="293.53" y="472.61" b1="49" w1="0.756" b2="47" w2="0.244" />
          <vertex x="263.69" y="465.23" b1="49" w1="0.59" b2="47" w2="0.41" />
          <vertex x="272.21" y="465.23" b1="49" w1="0.624" b2="47" w2="0.376" />
          <vertex x="280.74" y="465.23" b1="49" w1="0.682" b2="47" w2="0.318" />
          <vertex x="289.27" y="465.23" b1="49" w1="0.627" b2="47" w2="0.373" />
          <vertex x="297.79" y="465.23" b1="49" w1="0.603" b2="47" w2="0.397" />
          <vertex x="267.95" y="457.84" b1="47" w1="0.603" b2="49" w2="0.397" />
          <vertex x="276.48" y="457.84" b1="47" w1="0.636" b2="49" w2="0.364" />
          <vertex x="285" y="457.84" b1="47" w1="0.627" b2="49" w2="0.373" />
          <vertex x="293.53" y="457.84" b1="47" w1="0.596" b2="49" w2="0.404" />
          <vertex x="263.69" y="450.46" b1="47" w1="0.736" b2="49" w2="0.264" />
          <vertex x="272.21" y="450.46" b1="47" w1="0.769" b2="49" w2="0.231" />
          <vertex x="280.74" y="450.46" b1="47" w1="0.813" b2="49" w2="0.187" />
          <vertex x="289.27" y="450.46" b1="47" w1="0.765" b2="49" w2="0.235" />
          <vertex x="297.79" y="450.46" b1="47" w1="0.737" b2="49" w2="0.263" />
          <vertex x="267.95" y="443.07" b1="47" w1="0.84" b2="49" w2="0.16" />
          <vertex x="276.48" y="443.07" b1="47" w1="0.877" b2="49" w2="0.123" />
          <vertex x="285" y="443.07" b1="47" w1="0.876" b2="49" w2="0.124" />
          <vertex x="293.53" y="443.07" b1="47" w1="0.841" b2="49" w2="0.159" />
          <vertex x="263.69" y="435.69" b1="47" w1="0.89" b2="49" w2="0.11" />
          <vertex x="272.21" y="435.69" b1="47" w1="0.915" b2="49" w2="0.085" />
          <vertex x="280.74" y="435.69" b1="47" w1="0.941" b2="49" w2="0.059" />
          <vertex x="289.27" y="435.69" b1="47" w1="0.917" b2="49" w2="0.083" />
          <vertex x="297.79" y="435.69" b1="47" w1="0.897" b2="49" w2="0.103" />
          <vertex x="267.95" y="428.3" b1="47" w1="0.941" b2="49" w2="0.059" />
          <vertex x="276.48" y="428.3" b1="47" w1="0.96" b2="49" w2="0.04" />
          <vertex x="285" y="428.3" b1="47" w1="0.962" b2="49" w2="0.038" />
          <vertex x="293.53" y="428.3" b1="47" w1="0.946" b2="49" w2="0.054" />
          <vertex x="302.06" y="428.3" b1="47" w1="0.936" b2="49" w2="0.064" />
          <vertex x="263.69" y="420.92" b1="47" w1="0.963" b2="49" w2="0.037" />
          <vertex x="272.21" y="420.92" b1="47" w1="0.974" b2="49" w2="0.026" />
          <vertex x="280.74" y="420.92" b1="47" w1="0.986" b2="49" w2="0.014" />
          <vertex x="289.27" y="420.92" b1="47" w1="0.977" b2="49" w2="0.023" />
          <vertex x="297.79" y="420.92" b1="47" w1="0.966" b2="49" w2="0.034" />
          <vertex x="267.95" y="413.54" b1="47" w1="0.984" b2="49" w2="0.016" />
          <vertex x="276.48" y="413.54" b1="47" w1="0.993" b2="49" w2="0.007" />
          <vertex x="285" y="413.54" b1="47" w1="0.995" b2="49" w2="0.005" />
          <vertex x="293.53" y="413.54" b1="47" w1="0.987" b2="49" w2="0.013" />
          <vertex x="302.06" y="413.54" b1="47" w1="0.982" b2="49" w2="0.018" />
          <vertex x="263.69" y="406.15" b1="47" w1="0.992" b2="49" w2="0.008" />
          <vertex x="272.21" y="406.15" b1="47" w1="0.998" b2="49" w2="0.002" />
          <vertex x="280.74" y="406.15" b1="47" w1="1" />
          <vertex x="289.27" y="406.15" b1="47" w1="1" />
          <vertex x="297.79" y="406.15" b1="47" w1="0.995" b2="49" w2="0.005" />
          <vertex x="267.95" y="398.77" b1="47" w1="1" />
          <vertex x="276.48" y="398.77" b1="47" w1="1" />
          <vertex x="285" y="398.77" b1="47" w1="1" />
          <vertex x="293.53" y="398.77" b1="47" w1="1" />
          <vertex x="302.06" y="398.77" b1="47" w1="1" />
          <vertex x="263.69" y="391.38" b1="47" w1="1" />
          <vertex x="272.21" y="391.38" b1="47" w1="1" />
          <vertex x="280.74" y="391.38" b1="47" w1="1" />
          <vertex x="289.27" y="391.38" b1="47" w1="1" />
          <vertex x="297.79" y="391.38" b1="47" w1="1" />
          <vertex x="267.95" y="384" b1="47" w1="1" />
          <vertex x="276.48" y="384" b1="47" w1="1" />
          <vertex x="285" y="384" b1="47" w1="1" />
          <vertex x="293.53" y="384" b1="47" w1="1" />
          <vertex x="280.74" y="376.61" b1="47" w1="1" />
        </vertices>
        <triangles>
          <triangle a="236" b="235" c="230" />
          <triangle a="236" b="230" c="231" />
          <triangle a="237" b="236" c="231" />
          <triangle a="237" b="231" c="232" />
          <triangle a="238" b="237" c="232" />
          <triangle a="238" b="232" c="233" />
          <triangle a="239" b="238" c="233" />
          <triangle a="239" b="233" c="234" />
          <triangle a="54" b="239" c="234" />
          <triangle a="53" b="54" c="234" />
          <triangle a="233" b="232" c="228" />
          <triangle a="232" b="227" c="228" />
          <triangle a="232" b="231" c="227" />
          <triangle a="55" b="56" c="54" />
          <triangle a="56" b="239" c="54" />
          <triangle a="56" b="58" c="239" />
          <triangle a="58" b="60" c="239" />
          <triangle a="60" b="243" c="239" />
          <triangle a="243" b="238" c="239" />
          <triangle a="243" b="242" c="238" />
          <triangle a="242" b="237" c="238" />
          <triangle a="242" b="241" c="237" />
          <triangle a="241" b="236" c="237" />
          <triangle a="241" b="240" c="236" />
          <triangle a="240" b="235" c="236" />
          <triangle a="240" b="86" c="235" />
          <triangle a="86" b="89" c="235" />
          <triangle a="89" b="91" c="235" />
          <triangle a="89" b="90" c="91" />
          <triangle a="86" b="88" c="89" />
          <triangle a="86" b="87" c="88" />
          <triangle a="84" b="85" c="86" />
          <triangle a="84" b="86" c="240" />
          <triangle a="82" b="84" c="240" />
          <triangle a="80" b="82" c="240" />
          <triangle a="80" b="240" c="241" />
          <triangle a="78" b="80" c="241" />
          <triangle a="76" b="78" c="241" />
          <triangle a="244" b="76" c="241" />
          <triangle a="244" b="241" c="242" />
          <triangle a="72" b="244" c="242" />
          <triangle a="70" b="72" c="242" />
          <triangle a="70" b="242" c="243" />
          <triangle a="68" b="70" c="243" />
          <triangle a="66" b="68" c="243" />
          <triangle a="64" b="66" c="243" />
          <triangle a="62" b="64" c="243" />
          <triangle a="60" b="62" c="243" />
          <triangle a="61" b="62" c="60" />
          <triangle a="63" b="64" c="62" />
          <triangle a="64" b="65" c="66" />
          <triangle a="67" b="68" c="66" />
          <triangle a="69" b="70" c="68" />
          <triangle a="70" b="71" c="72" />
          <triangle a="72" b="73" c="74" />
          <triangle a="72" b="74" c="244" />
          <triangle a="74" b="75" c="244" />
          <triangle a="75" b="76" c="244" />
          <triangle a="76" b="77" c="78" />
          <triangle a="78" b="79" c="80" />
          <triangle a="80" b="81" c="82" />
          <triangle a="82" b="83" c="84" />
          <triangle a="57" b="58" c="56" />
          <triangle a="59" b="60" c="58" />
          <triangle a="91" b="92" c="93" />
          <triangle a="235" b="91" c="93" />
          <triangle a="235" b="93" c="230" />
          <triangle a="53" b="234" c="52" />
          <triangle a="231" b="226" c="227" />
          <triangle a="231" b="230" c="226" />
          <triangle a="234" b="233" c="229" />
          <triangle a="233" b="228" c="229" />
          <triangle a="228" b="227" c="222" />
          <triangle a="52" b="234" c="229" />
          <triangle a="227" b="226" c="221" />
          <triangle a="230" b="225" c="226" />
          <triangle a="230" b="93" c="225" />
          <triangle a="227" b="221" c="222" />
          <triangle a="52" b="229" c="51" />
          <triangle a="228" b="222" c="223" />
          <triangle a="229" b="228" c="223" />
          <triangle a="93" b="94" c="225" />
          <triangle a="226" b="220" c="221" />
          <triangle a="229" b="50" c="51" />
          <triangle a="222" b="221" c="217" />
          <triangle a="226" b="225" c="220" />
          <triangle a="229" b="224" c="50" />
          <triangle a="229" b="223" c="224" />
          <triangle a="223" b="222" c="218" />
          <triangle a="225" b="94" c="95" />
          <triangle a="222" b="217" c="218" />
          <triangle a="221" b="216" c="217" />
          <triangle a="225" b="95" c="220" />
          <triangle a="221" b="220" c="216" />
          <triangle a="50" b="224" c="49" />
          <triangle a="224" b="223" c="219" />
          <triangle a="223" b="218" c="219" />
          <triangle a="218" b="217" c="212" />
          <triangle a="220" b="95" c="215" />
          <triangle a="220" b="215" c="216" />
          <triangle a="217" b="216" c="211" />
          <triangle a="224" b="219" c="49" />
          <triangle a="95" b="96" c="97" />
          <triangle a="217" b="211" c="212" />
          <triangle a="95" b="97" c="215" />
          <triangle a="219" b="218" c="213" />
          <triangle a="218" b="212" c="213" />
          <triangle a="216" b="215" c="210" />
          <triangle a="49" b="219" c="48" />
          <triangle a="216" b="210" c="211" />
          <triangle a="212" b="211" c="207" />
          <triangle a="215" b="97" c="98" />
          <triangle a="219" b="213" c="214" />
          <triangle a="219" b="214" c="48" />
          <triangle a="215" b="98" c="210" />
          <triangle a="213" b="212" c="208" />
          <triangle a="212" b="207" c="208" />
          <triangle a="211" b="206" c="207" />
          <triangle a="211" b="210" c="206" />
          <triangle a="214" b="213" c="209" />
          <triangle a="48" b="214" c="47" />
          <triangle a="213" b="208" c="209" />
          <triangle a="210" b="98" c="205" />
          <triangle a="210" b="205" c="206" />
          <triangle a="208" b="207" c="203" />
          <triangle a="207" b="206" c="202" />
          <triangle a="214" b="209" c="46" />
          <triangle a="214" b="46" c="47" />
          <triangle a="98" b="99" c="205" />
          <triangle a="207" b="202" c="203" />
          <triangle a="209" b="208" c="204" />
          <triangle a="206" b="205" c="201" />
          <triangle a="208" b="203" c="204" />
          <triangle a="206" b="201" c="202" />
          <triangle a="46" b="209" c="45" />
          <triangle a="205" b="99" c="100" />
          <triangle a="209" b="204" c="45" />
          <triangle a="203" b="202" c="198" />
          <triangle a="205" b="100" c="201" />
          <triangle a="202" b="201" c="197" />
          <triangle a="204" b="203" c="199" />
          <triangle a="202" b="197" c="198" />
          <triangle a="203" b="198" c="199" />
          <triangle a="45" b="204" c="43" />
          <triangle a="45" b="43" c="44" />
          <triangle a="201" b="100" c="196" />
          <triangle a="204" b="200" c="43" />
          <triangle a="201" b="196" c="197" />
          <triangle a="204" b="199" c="200" />
          <triangle a="100" b="101" c="102" />
          <triangle a="100" b="102" c="196" />
          <triangle a="198" b="197" c="193" />
          <triangle a="199" b="198" c="194" />
          <triangle a="43" b="200" c="42" />
          <triangle a="197" b="196" c="192" />
          <triangle a="200" b="199" c="195" />
          <triangle a="198" b="193" c="194" />
          <triangle a="196" b="102" c="103" />
          <triangle a="197" b="192" c="193" />
          <triangle a="199" b="194" c="195" />
          <triangle a="200" b="195" c="42" />
          <triangle a="196" b="103" c="192" />
          <triangle a="193" b="192" c="188" />
          <triangle a="192" b="103" c="187" />
          <triangle a="42" b="195" c="191" />
          <triangle a="195" b="194" c="190" />
          <triangle a="194" b="193" c="189" />
          <triangle a="103" b="104" c="187" />
          <triangle a="42" b="191" c="41" />
          <triangle a="192" b="187" c="188" />
          <triangle a="195" b="190" c="191" />
          <triangle a="193" b="188" c="189" />
          <triangle a="194" b="189" c="190" />
          <triangle a="187" b="104" c="105" />
          <triangle a="187" b="105" c="106" />
          <triangle a="41" b="191" c="40" />
          <triangle a="188" b="187" c="183" />
          <triangle a="191" b="190" c="186" />
          <triangle a="187" b="106" c="183" />
          <triangle a="189" b="188" c="184" />
          <triangle a="190" b="189" c="185" />
          <triangle a="191" b="186" c="40" />
          <triangle a="188" b="183" c="184" />
          <triangle a="190" b="185" c="186" />
          <triangle a="183" b="106" c="107" />
          <triangle a="189" b="184" c="185" />
          <triangle a="183" b="107" c="178" />
          <triangle a="40" b="186" c="182" />
          <triangle a="39" b="40" c="182" />
          <triangle a="184" b="183" c="179" />
          <triangle a="107" b="108" c="109" />
          <triangle a="107" b="109" c="178" />
          <triangle a="186" b="185" c="181" />
          <triangle a="183" b="178" c="179" />
          <triangle a="39" b="182" c="38" />
          <triangle a="186" b="181" c="182" />
          <triangle a="185" b="184" c="180" />
          <triangle a="178" b="109" c="110" />
          <triangle a="184" b="179" c="180" />
          <triangle a="185" b="180" c="181" />
          <triangle a="179" b="178" c="174" />
          <triangle a="38" b="182" c="37" />
          <triangle a="178" b="110" c="174" />
          <triangle a="182" b="181" c="177" />
          <triangle a="182" b="177" c="37" />
          <triangle a="180" b="179" c="175" />
          <triangle a="179" b="174" c="175" />
          <triangle a="181" b="180" c="176" />
          <triangle a="181" b="176" c="177" />
          <triangle a="174" b="110" c="169" />
          <triangle a="36" b="37" c="35" />
          <triangle a="110" b="111" c="169" />
          <triangle a="180" b="175" c="176" />
          <triangle a="37" b="177" c="173" />
          <triangle a="175" b="174" c="170" />
          <triangle a="174" b="169" c="170" />
          <triangle a="37" b="173" c="35" />
          <triangle a="177" b="176" c="172" />
          <triangle a="111" b="112" c="169" />
          <triangle a="177" b="172" c="173" />
          <triangle a="176" b="175" c="171" />
          <triangle a="169" b="112" c="164" />
          <triangle a="35" b="173" c="34" />
          <triangle a="175" b="170" c="171" />
          <triangle a="170" b="169" c="164" />
          <triangle a="176" b="171" c="172" />
          <triangle a="112" b="113" c="164" />
          <triangle a="173" b="168" c="34" />
          <triangle a="173" b="172" c="167" />
          <triangle a="173" b="167" c="168" />
          <triangle a="33" b="34" c="32" />
          <triangle a="171" b="170" c="165" />
          <triangle a="170" b="164" c="165" />
          <triangle a="34" b="168" c="32" />
          <triangle a="172" b="171" c="166" />
          <triangle a="164" b="113" c="115" />
          <triangle a="172" b="166" c="167" />
          <triangle a="31" b="32" c="168" />
          <triangle a="113" b="114" c="115" />
          <triangle a="171" b="165" c="166" />
          <triangle a="165" b="164" c="159" />
          <triangle a="164" b="115" c="159" />
          <triangle a="31" b="168" c="163" />
          <triangle a="168" b="167" c="162" />
          <triangle a="30" b="31" c="29" />
          <triangle a="168" b="162" c="163" />
          <triangle a="29" b="31" c="163" />
          <triangle a="167" b="166" c="161" />
          <triangle a="159" b="115" c="116" />
          <triangle a="167" b="161" c="162" />
          <triangle a="166" b="165" c="160" />
          <triangle a="27" b="29" c="163" />
          <triangle a="28" b="29" c="27" />
          <triangle a="165" b="159" c="160" />
          <triangle a="116" b="117" c="153" />
          <triangle a="27" b="163" c="158" />
          <triangle a="159" b="116" c="153" />
          <triangle a="26" b="27" c="25" />
          <triangle a="163" b="162" c="157" />
          <triangle a="166" b="160" c="161" />
          <triangle a="27" b="158" c="25" />
          <triangle a="163" b="157" c="158" />
          <triangle a="24" b="25" c="23" />
          <triangle a="162" b="161" c="156" />
          <triangle a="117" b="118" c="153" />
          <triangle a="25" b="158" c="22" />
          <triangle a="160" b="159" c="154" />
          <triangle a="159" b="153" c="154" />
          <triangle a="25" b="22" c="23" />
          <triangle a="162" b="156" c="157" />
          <triangle a="161" b="160" c="155" />
          <triangle a="22" b="158" c="20" />
          <triangle a="158" b="157" c="152" />
          <triangle a="161" b="155" c="156" />
          <triangle a="158" b="152" c="20" />
          <triangle a="22" b="20" c="21" />
          <triangle a="160" b="154" c="155" />
          <triangle a="157" b="151" c="152" />
          <triangle a="157" b="156" c="151" />
          <triangle a="154" b="153" c="148" />
          <triangle a="153" b="118" c="148" />
          <triangle a="14" b="12" c="13" />
          <triangle a="11" b="9" c="10" />
          <triangle a="9" b="7" c="8" />
          <triangle a="7" b="5" c="6" />
          <triangle a="3" b="4" c="5" />
          <triangle a="138" b="3" c="5" />
          <triangle a="138" b="5" c="7" />
          <triangle a="142" b="138" c="7" />
          <triangle a="142" b="7" c="9" />
          <triangle a="11" b="142" c="9" />
          <triangle a="142" b="11" c="12" />
          <triangle a="147" b="142" c="12" />
          <triangle a="147" b="12" c="14" />
          <triangle a="147" b="14" c="15" />
          <triangle a="16" b="147" c="15" />
          <triangle a="18" b="16" c="17" />
          <triangle a="152" b="16" c="18" />
          <triangle a="152" b="18" c="20" />
          <triangle a="20" b="18" c="19" />
          <triangle a="152" b="151" c="147" />
          <triangle a="16" b="152" c="147" />
          <triangle a="151" b="146" c="147" />
          <triangle a="147" b="146" c="142" />
          <triangle a="146" b="141" c="142" />
          <triangle a="142" b="141" c="138" />
          <triangle a="141" b="137" c="138" />
          <triangle a="138" b="137" c="1" />
          <triangle a="138" b="1" c="3" />
          <triangle a="1" b="2" c="3" />
          <triangle a="1" b="135" c="0" />
          <triangle a="134" b="135" c="1" />
          <triangle a="137" b="134" c="1" />
          <triangle a="137" b="133" c="134" />
          <triangle a="137" b="132" c="133" />
          <triangle a="130" b="131" c="132" />
          <triangle a="136" b="130" c="132" />
          <triangle a="137" b="136" c="132" />
          <triangle a="140" b="136" c="137" />
          <triangle a="141" b="140" c="137" />
          <triangle a="145" b="140" c="141" />
          <triangle a="146" b="145" c="141" />
          <triangle a="150" b="145" c="146" />
          <triangle a="151" b="150" c="146" />
          <triangle a="156" b="150" c="151" />
          <triangle a="156" b="155" c="150" />
          <triangle a="155" b="149" c="150" />
          <triangle a="150" b="149" c="145" />
          <triangle a="149" b="144" c="145" />
          <triangle a="145" b="144" c="140" />
          <triangle a="144" b="139" c="140" />
          <triangle a="140" b="139" c="136" />
          <triangle a="139" b="127" c="136" />
          <triangle a="127" b="128" c="136" />
          <triangle a="136" b="128" c="130" />
          <triangle a="128" b="129" c="130" />
          <triangle a="125" b="126" c="127" />
          <triangle a="139" b="125" c="127" />
          <triangle a="139" b="123" c="125" />
          <triangle a="123" b="124" c="125" />
          <triangle a="121" b="122" c="123" />
          <triangle a="143" b="121" c="123" />
          <triangle a="143" b="123" c="139" />
          <triangle a="144" b="143" c="139" />
          <triangle a="148" b="143" c="144" />
          <triangle a="149" b="148" c="144" />
          <triangle a="154" b="148" c="149" />
          <triangle a="155" b="154" c="149" />
          <triangle a="118" b="119" c="148" />
          <triangle a="148" b="119" c="143" />
          <triangle a="119" b="120" c="143" />
          <triangle a="143" b="120" c="121" />
        </triangles>
      </skin>
      <joint id="51" name="Left hip" layer="70" visible="true" locked="false" x="0.005" y="-0.04" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="52" name="Left knee" layer="70" visible="true" locked="false" x="0.007" y="-0.0605" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="53" name="Left thigh" layer="65" visible="true" locked="false" a="51" b="52" length="0.020597329924045976" width="0" bone="true" rest-angle="-3.0443394553382275" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="54" name="Left ankle" layer="70" visible="true" locked="false" x="0.005" y="-0.0805" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="55" name="Left shin" layer="65" visible="true" locked="false" a="52" b="54" length="0.020099751242241785" width="0" bone="true" rest-angle="-0.19692185074272772" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="56" name="Left toes" layer="70" visible="true" locked="false" x="0.018000000000000002" y="-0.0835" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="57" name="Left foot" layer="65" visible="true" locked="false" a="54" b="56" length="0.013341664064126336" width="0" bone="true" rest-angle="1.4436661312321726" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <skin id="58" name="Left leg skin" layer="0" visible="true" locked="false" target="3">
        <vertices>
          <vertex x="339.9" y="729.98" b1="57" w1="1" />
          <vertex x="340.54" y="729.12" b1="57" w1="1" />
          <vertex x="345.39" y="728.13" b1="57" w1="1" />
          <vertex x="349.2" y="724.19" b1="57" w1="1" />
          <vertex x="349.23" y="721.3" b1="57" w1="1" />
          <vertex x="350.09" y="720.52" b1="57" w1="1" />
          <vertex x="350.09" y="710.96" b1="57" w1="1" />
          <vertex x="349.23" y="710.18" b1="57" w1="1" />
          <vertex x="349.21" y="707.34" b1="57" w1="1" />
          <vertex x="347.49" y="704.97" b1="57" w1="1" />
          <vertex x="347.28" y="702.61" b1="57" w1="1" />
          <vertex x="345.43" y="700.77" b1="57" w1="1" />
          <vertex x="344.01" y="700.62" b1="57" w1="1" />
          <vertex x="342.93" y="697.39" b1="57" w1="0.989" b2="55" w2="0.011" />
          <vertex x="340.54" y="696.28" b1="57" w1="0.983" b2="55" w2="0.017" />
          <vertex x="338.48" y="693.82" b1="57" w1="0.97" b2="55" w2="0.03" />
          <vertex x="336.19" y="693.67" b1="57" w1="0.967" b2="55" w2="0.033" />
          <vertex x="332.72" y="691.94" b1="57" w1="0.95" b2="55" w2="0.05" />
          <vertex x="332.39" y="690.35" b1="57" w1="0.937" b2="55" w2="0.063" />
          <vertex x="330.11" y="690.2" b1="57" w1="0.931" b2="55" w2="0.069" />
          <vertex x="327.92" y="688.53" b1="57" w1="0.908" b2="55" w2="0.092" />
          <vertex x="321.42" y="687.59" b1="57" w1="0.858" b2="55" w2="0.142" />
          <vertex x="320.84" y="686.75" b1="57" w1="0.844" b2="55" w2="0.156" />
          <vertex x="316.21" y="686.72" b1="57" w1="0.81" b2="55" w2="0.19" />
          <vertex x="315.43" y="685.85" b1="57" w1="0.787" b2="55" w2="0.213" />
          <vertex x="309.74" y="685.85" b1="57" w1="0.699" b2="55" w2="0.301" />
          <vertex x="304.05" y="685.85" b1="57" w1="0.555" b2="55" w2="0.445" />
          <vertex x="304.05" y="682.2" b1="55" w1="0.61" b2="57" w2="0.381" b3="53" w3="0.009" />
          <vertex x="305.78" y="681.42" b1="55" w1="0.627" b2="57" w2="0.362" b3="53" w3="0.011" />
          <vertex x="305.78" y="673.52" b1="55" w1="0.742" b2="57" w2="0.23" b3="53" w3="0.028" />
          <vertex x="306.63" y="672.93" b1="55" w1="0.747" b2="57" w2="0.223" b3="53" w3="0.03" />
          <vertex x="307.08" y="665.84" b1="55" w1="0.796" b2="57" w2="0.155" b3="53" w3="0.049" />
          <vertex x="307.52" y="658.75" b1="55" w1="0.827" b2="53" w2="0.088" b3="57" w3="0.085" />
          <vertex x="308.37" y="658.16" b1="55" w1="0.827" b2="53" w2="0.092" b3="57" w3="0.082" />
          <vertex x="308.39" y="652.67" b1="55" w1="0.823" b2="53" w2="0.122" b3="57" w3="0.055" />
          <vertex x="309.26" y="651.88" b1="55" w1="0.821" b2="53" w2="0.127" b3="57" w3="0.053" />
          <vertex x="309.69" y="644.45" b1="55" w1="0.797" b2="53" w2="0.169" b3="57" w3="0.034" />
          <vertex x="310.13" y="637.03" b1="55" w1="0.72" b2="53" w2="0.267" b3="57" w3="0.013" />
          <vertex x="310.97" y="636.44" b1="55" w1="0.711" b2="53" w2="0.276" b3="57" w3="0.012" />
          <vertex x="311" y="631.81" b1="55" w1="0.659" b2="53" w2="0.336" b3="57" w3="0.005" />
          <vertex x="312.71" y="631.23" b1="55" w1="0.645" b2="53" w2="0.351" b3="57" w3="0.004" />
          <vertex x="312.74" y="625.73" b1="55" w1="0.572" b2="53" w2="0.428" />
          <vertex x="313.58" y="625.15" b1="55" w1="0.56" b2="53" w2="0.44" />
          <vertex x="314.03" y="616.75" b1="53" w1="0.615" b2="55" w2="0.385" />
          <vertex x="314.47" y="608.36" b1="53" w1="0.741" b2="55" w2="0.259" />
          <vertex x="315.34" y="607.57" b1="53" w1="0.748" b2="55" w2="0.252" />
          <vertex x="315.34" y="601.01" b1="53" w1="0.795" b2="55" w2="0.205" />
          <vertex x="315.34" y="594.46" b1="53" w1="0.855" b2="55" w2="0.145" />
          <vertex x="316.21" y="593.67" b1="53" w1="0.862" b2="55" w2="0.138" />
          <vertex x="316.21" y="582.96" b1="53" w1="0.92" b2="55" w2="0.08" />
          <vertex x="316.21" y="572.24" b1="53" w1="0.955" b2="55" w2="0.045" />
          <vertex x="316.21" y="561.53" b1="53" w1="0.977" b2="55" w2="0.023" />
          <vertex x="315.34" y="560.75" b1="53" w1="0.978" b2="55" w2="0.022" />
          <vertex x="315.34" y="552.88" b1="53" w1="0.989" b2="55" w2="0.011" />
          <vertex x="315.34" y="545.02" b1="53" w1="0.997" b2="55" w2="0.003" />
          <vertex x="314.47" y="544.24" b1="53" w1="0.998" b2="55" w2="0.002" />
          <vertex x="314.47" y="533.73" b1="53" w1="1" />
          <vertex x="313.6" y="532.94" b1="53" w1="1" />
          <vertex x="313.55" y="529.09" b1="53" w1="1" />
          <vertex x="312.74" y="528.6" b1="53" w1="1" />
          <vertex x="312.52" y="526.24" b1="53" w1="1" />
          <vertex x="311" y="525.99" b1="53" w1="1" />
          <vertex x="310.94" y="523.88" b1="53" w1="1" />
          <vertex x="308.39" y="520.78" b1="53" w1="1" />
          <vertex x="308.27" y="518.54" b1="53" w1="1" />
          <vertex x="305.46" y="515.72" b1="53" w1="1" />
          <vertex x="304.05" y="515.57" b1="53" w1="1" />
          <vertex x="301.44" y="512.96" b1="53" w1="1" />
          <vertex x="301.23" y="511.47" b1="53" w1="1" />
          <vertex x="299.7" y="511.22" b1="53" w1="1" />
          <vertex x="298.39" y="509.56" b1="53" w1="1" />
          <vertex x="296.23" y="509.49" b1="53" w1="1" />
          <vertex x="293.9" y="507.77" b1="53" w1="1" />
          <vertex x="291.01" y="507.75" b1="53" w1="1" />
          <vertex x="290.43" y="506.9" b1="53" w1="1" />
          <vertex x="287.54" y="506.88" b1="53" w1="1" />
          <vertex x="286.95" y="505.17" b1="53" w1="1" />
          <vertex x="280.19" y="505.18" b1="53" w1="1" />
          <vertex x="273.44" y="505.2" b1="53" w1="1" />
          <vertex x="272.94" y="506.88" b1="53" w1="1" />
          <vertex x="269.09" y="506.93" b1="53" w1="1" />
          <vertex x="268.6" y="507.75" b1="53" w1="1" />
          <vertex x="266.63" y="507.76" b1="53" w1="1" />
          <vertex x="265.99" y="508.62" b1="53" w1="1" />
          <vertex x="262.01" y="509.61" b1="53" w1="1" />
          <vertex x="260.78" y="511.22" b1="53" w1="1" />
          <vertex x="258.54" y="511.35" b1="53" w1="1" />
          <vertex x="258.17" y="512.96" b1="53" w1="1" />
          <vertex x="252.96" y="518.17" b1="53" w1="1" />
          <vertex x="251.47" y="518.39" b1="53" w1="1" />
          <vertex x="251.22" y="520.78" b1="53" w1="1" />
          <vertex x="248.64" y="523.98" b1="53" w1="1" />
          <vertex x="248.62" y="525.99" b1="53" w1="1" />
          <vertex x="246.9" y="529.19" b1="53" w1="1" />
          <vertex x="246.88" y="532.94" b1="53" w1="1" />
          <vertex x="246.01" y="533.73" b1="53" w1="1" />
          <vertex x="246.01" y="541.98" b1="53" w1="0.998" b2="55" w2="0.002" />
          <vertex x="246.01" y="550.23" b1="53" w1="0.993" b2="55" w2="0.007" />
          <vertex x="246.88" y="551.02" b1="53" w1="0.993" b2="55" w2="0.007" />
          <vertex x="246.88" y="561.53" b1="53" w1="0.978" b2="55" w2="0.022" />
          <vertex x="247.75" y="562.31" b1="53" w1="0.976" b2="55" w2="0.024" />
          <vertex x="248.19" y="569.38" b1="53" w1="0.961" b2="55" w2="0.039" />
          <vertex x="248.63" y="576.45" b1="53" w1="0.946" b2="55" w2="0.054" />
          <vertex x="249.49" y="577.08" b1="53" w1="0.945" b2="55" w2="0.055" />
          <vertex x="249.93" y="582.84" b1="53" w1="0.916" b2="55" w2="0.084" />
          <vertex x="250.37" y="588.61" b1="53" w1="0.894" b2="55" w2="0.106" />
          <vertex x="251.22" y="589.24" b1="53" w1="0.891" b2="55" w2="0.109" />
          <vertex x="251.24" y="594.69" b1="53" w1="0.858" b2="55" w2="0.142" />
          <vertex x="252.96" y="595.32" b1="53" w1="0.851" b2="55" w2="0.149" />
          <vertex x="252.98" y="599.9" b1="53" w1="0.816" b2="55" w2="0.184" />
          <vertex x="253.83" y="600.54" b1="53" w1="0.81" b2="55" w2="0.19" />
          <vertex x="253.88" y="605.26" b1="53" w1="0.766" b2="55" w2="0.234" />
          <vertex x="254.7" y="605.75" b1="53" w1="0.76" b2="55" w2="0.24" />
          <vertex x="254.71" y="611.2" b1="53" w1="0.704" b2="55" w2="0.296" />
          <vertex x="255.57" y="611.83" b1="53" w1="0.696" b2="55" w2="0.304" />
          <vertex x="256.45" y="621.62" b1="53" w1="0.517" b2="55" w2="0.483" />
          <vertex x="257.31" y="622.26" b1="53" w1="0.501" b2="55" w2="0.499" />
          <vertex x="257.32" y="627.7" b1="55" w1="0.582" b2="53" w2="0.418" />
          <vertex x="258.17" y="628.34" b1="55" w1="0.593" b2="53" w2="0.407" />
          <vertex x="258.17" y="636.22" b1="55" w1="0.717" b2="53" w2="0.272" b3="57" w3="0.01" />
          <vertex x="258.17" y="644.09" b1="55" w1="0.797" b2="53" w2="0.178" b3="57" w3="0.025" />
          <vertex x="258.17" y="651.97" b1="55" w1="0.847" b2="53" w2="0.107" b3="57" w3="0.046" />
          <vertex x="257.33" y="652.56" b1="55" w1="0.848" b2="53" w2="0.104" b3="57" w3="0.048" />
          <vertex x="257.31" y="661.53" b1="55" w1="0.862" b2="57" w2="0.072" b3="53" w3="0.066" />
          <vertex x="256.46" y="662.11" b1="55" w1="0.862" b2="57" w2="0.074" b3="53" w3="0.064" />
          <vertex x="256.01" y="669.64" b1="55" w1="0.857" b2="57" w2="0.1" b3="53" w3="0.043" />
          <vertex x="255.57" y="677.17" b1="55" w1="0.834" b2="57" w2="0.145" b3="53" w3="0.021" />
          <vertex x="254.7" y="677.95" b1="55" w1="0.83" b2="57" w2="0.151" b3="53" w3="0.018" />
          <vertex x="254.7" y="684.98" b1="55" w1="0.794" b2="57" w2="0.2" b3="53" w3="0.005" />
          <vertex x="253.83" y="685.77" b1="55" w1="0.79" b2="57" w2="0.205" b3="53" w3="0.005" />
          <vertex x="253.83" y="693.67" b1="57" w1="0.659" b2="55" w2="0.341" />
          <vertex x="252.96" y="694.45" b1="57" w1="0.704" b2="55" w2="0.296" />
          <vertex x="252.96" y="704.97" b1="57" w1="1" />
          <vertex x="251.22" y="705.75" b1="57" w1="1" />
          <vertex x="251.25" y="713.28" b1="57" w1="1" />
          <vertex x="251.28" y="720.81" b1="57" w1="1" />
          <vertex x="252.96" y="721.3" b1="57" w1="1" />
          <vertex x="253.08" y="724.41" b1="57" w1="1" />
          <vertex x="257.52" y="728.87" b1="57" w1="1" />
          <vertex x="260.78" y="729.12" b1="57" w1="1" />
          <vertex x="261.56" y="729.99" b1="57" w1="1" />
          <vertex x="271.34" y="729.99" b1="57" w1="1" />
          <vertex x="281.11" y="729.99" b1="57" w1="1" />
          <vertex x="290.88" y="729.99" b1="57" w1="1" />
          <vertex x="300.66" y="729.99" b1="57" w1="1" />
          <vertex x="310.43" y="729.99" b1="57" w1="1" />
          <vertex x="320.21" y="729.99" b1="57" w1="1" />
          <vertex x="329.98" y="729.99" b1="57" w1="1" />
          <vertex x="339.76" y="729.99" b1="57" w1="1" />
          <vertex x="262.52" y="720.46" b1="57" w1="1" />
          <vertex x="273.53" y="720.46" b1="57" w1="1" />
          <vertex x="284.54" y="720.46" b1="57" w1="1" />
          <vertex x="295.54" y="720.46" b1="57" w1="1" />
          <vertex x="306.55" y="720.46" b1="57" w1="1" />
          <vertex x="317.56" y="720.46" b1="57" w1="1" />
          <vertex x="328.57" y="720.46" b1="57" w1="1" />
          <vertex x="339.57" y="720.46" b1="57" w1="1" />
          <vertex x="257.02" y="710.92" b1="57" w1="1" />
          <vertex x="268.03" y="710.92" b1="57" w1="1" />
          <vertex x="279.03" y="710.92" b1="57" w1="1" />
          <vertex x="290.04" y="710.92" b1="57" w1="1" />
          <vertex x="301.05" y="710.92" b1="57" w1="1" />
          <vertex x="312.05" y="710.92" b1="57" w1="1" />
          <vertex x="323.06" y="710.92" b1="57" w1="1" />
          <vertex x="334.07" y="710.92" b1="57" w1="1" />
          <vertex x="262.52" y="701.39" b1="57" w1="1" />
          <vertex x="273.53" y="701.39" b1="57" w1="1" />
          <vertex x="284.54" y="701.39" b1="57" w1="1" />
          <vertex x="295.54" y="701.39" b1="57" w1="1" />
          <vertex x="306.55" y="701.39" b1="57" w1="1" />
          <vertex x="317.56" y="701.39" b1="57" w1="1" />
          <vertex x="328.57" y="701.39" b1="57" w1="1" />
          <vertex x="268.03" y="691.86" b1="57" w1="0.558" b2="55" w2="0.442" />
          <vertex x="279.03" y="691.86" b1="57" w1="0.579" b2="55" w2="0.421" />
          <vertex x="290.04" y="691.86" b1="57" w1="0.664" b2="55" w2="0.336" />
          <vertex x="301.05" y="691.86" b1="57" w1="0.778" b2="55" w2="0.222" />
          <vertex x="312.05" y="691.86" b1="57" w1="0.869" b2="55" w2="0.131" />
          <vertex x="262.52" y="682.33" b1="55" w1="0.819" b2="57" w2="0.172" b3="53" w3="0.01" />
          <vertex x="273.53" y="682.33" b1="55" w1="0.828" b2="57" w2="0.168" b3="53" w3="0.004" />
          <vertex x="284.54" y="682.33" b1="55" w1="0.8" b2="57" w2="0.2" />
          <vertex x="295.54" y="682.33" b1="55" w1="0.678" b2="57" w2="0.318" b3="53" w3="0.005" />
          <vertex x="268.03" y="672.79" b1="55" w1="0.865" b2="57" w2="0.109" b3="53" w3="0.025" />
          <vertex x="279.03" y="672.79" b1="55" w1="0.879" b2="57" w2="0.106" b3="53" w3="0.015" />
          <vertex x="290.04" y="672.79" b1="55" w1="0.833" b2="57" w2="0.15" b3="53" w3="0.017" />
          <vertex x="273.53" y="663.26" b1="55" w1="0.889" b2="57" w2="0.065" b3="53" w3="0.046" />
          <vertex x="284.54" y="663.26" b1="55" w1="0.907" b2="57" w2="0.061" b3="53" w3="0.032" />
          <vertex x="295.54" y="663.26" b1="55" w1="0.855" b2="57" w2="0.098" b3="53" w3="0.047" />
          <vertex x="268.03" y="653.73" b1="55" w1="0.865" b2="53" w2="0.094" b3="57" w3="0.041" />
          <vertex x="279.03" y="653.73" b1="55" w1="0.893" b2="53" w2="0.074" b3="57" w3="0.033" />
          <vertex x="290.04" y="653.73" b1="55" w1="0.888" b2="53" w2="0.073" b3="57" w3="0.039" />
          <vertex x="301.05" y="653.73" b1="55" w1="0.845" b2="53" w2="0.101" b3="57" w3="0.054" />
          <vertex x="273.53" y="644.2" b1="55" w1="0.832" b2="53" w2="0.151" b3="57" w3="0.017" />
          <vertex x="284.54" y="644.2" b1="55" w1="0.873" b2="53" w2="0.116" b3="57" w3="0.011" />
          <vertex x="295.54" y="644.2" b1="55" w1="0.836" b2="53" w2="0.143" b3="57" w3="0.021" />
          <vertex x="268.03" y="634.66" b1="55" w1="0.724" b2="53" w2="0.27" b3="57" w3="0.006" />
          <vertex x="279.03" y="634.66" b1="55" w1="0.769" b2="53" w2="0.23" b3="57" w3="0.002" />
          <vertex x="290.04" y="634.66" b1="55" w1="0.787" b2="53" w2="0.212" b3="57" w3="0.001" />
          <vertex x="301.05" y="634.66" b1="55" w1="0.735" b2="53" w2="0.257" b3="57" w3="0.008" />
          <vertex x="273.53" y="625.13" b1="55" w1="0.594" b2="53" w2="0.406" />
          <vertex x="284.54" y="625.13" b1="55" w1="0.639" b2="53" w2="0.361" />
          <vertex x="295.54" y="625.13" b1="55" w1="0.61" b2="53" w2="0.39" />
          <vertex x="306.55" y="625.13" b1="55" w1="0.57" b2="53" w2="0.43" />
          <vertex x="268.03" y="615.6" b1="53" w1="0.616" b2="55" w2="0.384" />
          <vertex x="279.03" y="615.6" b1="53" w1="0.642" b2="55" w2="0.358" />
          <vertex x="290.04" y="615.6" b1="53" w1="0.671" b2="55" w2="0.329" />
          <vertex x="301.05" y="615.6" b1="53" w1="0.632" b2="55" w2="0.368" />
          <vertex x="262.52" y="606.06" b1="53" w1="0.759" b2="55" w2="0.241" />
          <vertex x="273.53" y="606.06" b1="53" w1="0.776" b2="55" w2="0.224" />
          <vertex x="284.54" y="606.06" b1="53" w1="0.818" b2="55" w2="0.182" />
          <vertex x="295.54" y="606.06" b1="53" w1="0.791" b2="55" w2="0.209" />
          <vertex x="306.55" y="606.06" b1="53" w1="0.76" b2="55" w2="0.24" />
          <vertex x="268.03" y="596.53" b1="53" w1="0.855" b2="55" w2="0.145" />
          <vertex x="279.03" y="596.53" b1="53" w1="0.884" b2="55" w2="0.116" />
          <vertex x="290.04" y="596.53" b1="53" w1="0.889" b2="55" w2="0.111" />
          <vertex x="301.05" y="596.53" b1="53" w1="0.859" b2="55" w2="0.141" />
          <vertex x="262.52" y="587" b1="53" w1="0.908" b2="55" w2="0.092" />
          <vertex x="273.53" y="587" b1="53" w1="0.925" b2="55" w2="0.075" />
          <vertex x="284.54" y="587" b1="53" w1="0.947" b2="55" w2="0.053" />
          <vertex x="295.54" y="587" b1="53" w1="0.926" b2="55" w2="0.074" />
          <vertex x="306.55" y="587" b1="53" w1="0.906" b2="55" w2="0.094" />
          <vertex x="257.02" y="577.47" b1="53" w1="0.943" b2="55" w2="0.057" />
          <vertex x="268.03" y="577.47" b1="53" w1="0.952" b2="55" w2="0.048" />
          <vertex x="279.03" y="577.47" b1="53" w1="0.967" b2="55" w2="0.033" />
          <vertex x="290.04" y="577.47" b1="53" w1="0.965" b2="55" w2="0.035" />
          <vertex x="301.05" y="577.47" b1="53" w1="0.949" b2="55" w2="0.051" />
          <vertex x="262.52" y="567.93" b1="53" w1="0.97" b2="55" w2="0.03" />
          <vertex x="273.53" y="567.93" b1="53" w1="0.981" b2="55" w2="0.019" />
          <vertex x="284.54" y="567.93" b1="53" w1="0.987" b2="55" w2="0.013" />
          <vertex x="295.54" y="567.93" b1="53" w1="0.978" b2="55" w2="0.022" />
          <vertex x="306.55" y="567.93" b1="53" w1="0.969" b2="55" w2="0.031" />
          <vertex x="257.02" y="558.4" b1="53" w1="0.983" b2="55" w2="0.017" />
          <vertex x="268.03" y="558.4" b1="53" w1="0.99" b2="55" w2="0.01" />
          <vertex x="279.03" y="558.4" b1="53" w1="0.997" b2="55" w2="0.003" />
          <vertex x="290.04" y="558.4" b1="53" w1="0.995" b2="55" w2="0.005" />
          <vertex x="301.05" y="558.4" b1="53" w1="0.988" b2="55" w2="0.012" />
          <vertex x="262.52" y="548.87" b1="53" w1="0.996" b2="55" w2="0.004" />
          <vertex x="273.53" y="548.87" b1="53" w1="1" />
          <vertex x="284.54" y="548.87" b1="53" w1="1" />
          <vertex x="295.54" y="548.87" b1="53" w1="0.999" b2="55" w2="0.001" />
          <vertex x="306.55" y="548.87" b1="53" w1="0.995" b2="55" w2="0.005" />
          <vertex x="257.02" y="539.34" b1="53" w1="1" />
          <vertex x="268.03" y="539.34" b1="53" w1="1" />
          <vertex x="279.03" y="539.34" b1="53" w1="1" />
          <vertex x="290.04" y="539.34" b1="53" w1="1" />
          <vertex x="301.05" y="539.34" b1="53" w1="1" />
          <vertex x="262.52" y="529.8" b1="53" w1="1" />
          <vertex x="273.53" y="529.8" b1="53" w1="1" />
          <vertex x="284.54" y="529.8" b1="53" w1="1" />
          <vertex x="295.54" y="529.8" b1="53" w1="1" />
          <vertex x="306.55" y="529.8" b1="53" w1="1" />
          <vertex x="268.03" y="520.27" b1="53" w1="1" />
          <vertex x="279.03" y="520.27" b1="53" w1="1" />
          <vertex x="290.04" y="520.27" b1="53" w1="1" />
          <vertex x="301.05" y="520.27" b1="53" w1="1" />
        </vertices>
        <triangles>
          <triangle a="92" b="93" c="94" />
          <triangle a="245" b="92" c="94" />
          <triangle a="245" b="94" c="240" />
          <triangle a="245" b="240" c="241" />
          <triangle a="246" b="245" c="241" />
          <triangle a="246" b="241" c="242" />
          <triangle a="247" b="246" c="242" />
          <triangle a="247" b="242" c="243" />
          <triangle a="248" b="247" c="243" />
          <triangle a="248" b="243" c="244" />
          <triangle a="249" b="248" c="244" />
          <triangle a="57" b="249" c="244" />
          <triangle a="58" b="59" c="57" />
          <triangle a="59" b="249" c="57" />
          <triangle a="59" b="61" c="249" />
          <triangle a="63" b="249" c="61" />
          <triangle a="62" b="63" c="61" />
          <triangle a="64" b="253" c="63" />
          <triangle a="63" b="253" c="249" />
          <triangle a="253" b="248" c="249" />
          <triangle a="253" b="252" c="248" />
          <triangle a="252" b="247" c="248" />
          <triangle a="252" b="251" c="247" />
          <triangle a="251" b="246" c="247" />
          <triangle a="251" b="250" c="246" />
          <triangle a="250" b="245" c="246" />
          <triangle a="250" b="88" c="245" />
          <triangle a="88" b="90" c="245" />
          <triangle a="90" b="92" c="245" />
          <triangle a="90" b="91" c="92" />
          <triangle a="88" b="89" c="90" />
          <triangle a="85" b="86" c="87" />
          <triangle a="85" b="87" c="250" />
          <triangle a="83" b="85" c="250" />
          <triangle a="81" b="83" c="250" />
          <triangle a="79" b="81" c="250" />
          <triangle a="79" b="250" c="251" />
          <triangle a="77" b="79" c="251" />
          <triangle a="75" b="77" c="251" />
          <triangle a="75" b="251" c="252" />
          <triangle a="73" b="75" c="252" />
          <triangle a="71" b="73" c="252" />
          <triangle a="69" b="71" c="252" />
          <triangle a="69" b="252" c="253" />
          <triangle a="67" b="69" c="253" />
          <triangle a="66" b="67" c="253" />
          <triangle a="65" b="66" c="253" />
          <triangle a="64" b="65" c="253" />
          <triangle a="68" b="69" c="67" />
          <triangle a="69" b="70" c="71" />
          <triangle a="71" b="72" c="73" />
          <triangle a="73" b="74" c="75" />
          <triangle a="75" b="76" c="77" />
          <triangle a="77" b="78" c="79" />
          <triangle a="79" b="80" c="81" />
          <triangle a="81" b="82" c="83" />
          <triangle a="83" b="84" c="85" />
          <triangle a="250" b="87" c="88" />
          <triangle a="60" b="61" c="59" />
          <triangle a="242" b="236" c="237" />
          <triangle a="243" b="242" c="237" />
          <triangle a="242" b="241" c="236" />
          <triangle a="243" b="237" c="238" />
          <triangle a="244" b="243" c="238" />
          <triangle a="94" b="96" c="240" />
          <triangle a="57" b="244" c="55" />
          <triangle a="56" b="57" c="55" />
          <triangle a="94" b="95" c="96" />
          <triangle a="237" b="236" c="232" />
          <triangle a="241" b="235" c="236" />
          <triangle a="241" b="240" c="235" />
          <triangle a="238" b="237" c="233" />
          <triangle a="244" b="238" c="239" />
          <triangle a="244" b="239" c="55" />
          <triangle a="237" b="232" c="233" />
          <triangle a="240" b="96" c="98" />
          <triangle a="54" b="55" c="239" />
          <triangle a="240" b="98" c="235" />
          <triangle a="236" b="231" c="232" />
          <triangle a="236" b="235" c="231" />
          <triangle a="96" b="97" c="98" />
          <triangle a="238" b="233" c="234" />
          <triangle a="239" b="238" c="234" />
          <triangle a="54" b="239" c="53" />
          <triangle a="233" b="232" c="227" />
          <triangle a="53" b="239" c="234" />
          <triangle a="235" b="98" c="230" />
          <triangle a="235" b="230" c="231" />
          <triangle a="232" b="231" c="226" />
          <triangle a="232" b="226" c="227" />
          <triangle a="234" b="233" c="228" />
          <triangle a="233" b="227" c="228" />
          <triangle a="53" b="234" c="52" />
          <triangle a="98" b="99" c="230" />
          <triangle a="231" b="230" c="225" />
          <triangle a="231" b="225" c="226" />
          <triangle a="99" b="100" c="230" />
          <triangle a="234" b="228" c="229" />
          <triangle a="234" b="229" c="52" />
          <triangle a="227" b="226" c="222" />
          <triangle a="228" b="227" c="223" />
          <triangle a="51" b="52" c="229" />
          <triangle a="230" b="100" c="101" />
          <triangle a="227" b="222" c="223" />
          <triangle a="230" b="101" c="225" />
          <triangle a="226" b="225" c="221" />
          <triangle a="51" b="229" c="50" />
          <triangle a="226" b="221" c="222" />
          <triangle a="229" b="228" c="224" />
          <triangle a="228" b="223" c="224" />
          <triangle a="223" b="222" c="217" />
          <triangle a="225" b="101" c="220" />
          <triangle a="50" b="229" c="224" />
          <triangle a="225" b="220" c="221" />
          <triangle a="101" b="102" c="103" />
          <triangle a="101" b="103" c="220" />
          <triangle a="222" b="221" c="216" />
          <triangle a="224" b="223" c="218" />
          <triangle a="222" b="216" c="217" />
          <triangle a="223" b="217" c="218" />
          <triangle a="50" b="224" c="49" />
          <triangle a="220" b="103" c="104" />
          <triangle a="221" b="220" c="215" />
          <triangle a="221" b="215" c="216" />
          <triangle a="224" b="218" c="219" />
          <triangle a="224" b="219" c="49" />
          <triangle a="220" b="104" c="215" />
          <triangle a="218" b="217" c="213" />
          <triangle a="217" b="216" c="212" />
          <triangle a="217" b="212" c="213" />
          <triangle a="104" b="106" c="215" />
          <triangle a="104" b="105" c="106" />
          <triangle a="219" b="218" c="214" />
          <triangle a="216" b="215" c="211" />
          <triangle a="49" b="219" c="48" />
          <triangle a="218" b="213" c="214" />
          <triangle a="216" b="211" c="212" />
          <triangle a="215" b="106" c="108" />
          <triangle a="219" b="47" c="48" />
          <triangle a="219" b="214" c="47" />
          <triangle a="215" b="108" c="211" />
          <triangle a="106" b="107" c="108" />
          <triangle a="213" b="212" c="208" />
          <triangle a="214" b="213" c="209" />
          <triangle a="211" b="108" c="110" />
          <triangle a="212" b="211" c="207" />
          <triangle a="47" b="214" c="46" />
          <triangle a="213" b="208" c="209" />
          <triangle a="212" b="207" c="208" />
          <triangle a="108" b="109" c="110" />
          <triangle a="211" b="110" c="206" />
          <triangle a="214" b="210" c="46" />
          <triangle a="214" b="209" c="210" />
          <triangle a="211" b="206" c="207" />
          <triangle a="110" b="111" c="112" />
          <triangle a="110" b="112" c="206" />
          <triangle a="46" b="210" c="44" />
          <triangle a="46" b="44" c="45" />
          <triangle a="209" b="208" c="204" />
          <triangle a="208" b="207" c="203" />
          <triangle a="206" b="112" c="114" />
          <triangle a="210" b="209" c="205" />
          <triangle a="112" b="113" c="114" />
          <triangle a="207" b="206" c="202" />
          <triangle a="208" b="203" c="204" />
          <triangle a="44" b="210" c="43" />
          <triangle a="209" b="204" c="205" />
          <triangle a="206" b="114" c="202" />
          <triangle a="207" b="202" c="203" />
          <triangle a="210" b="205" c="43" />
          <triangle a="202" b="114" c="115" />
          <triangle a="205" b="204" c="200" />
          <triangle a="43" b="205" c="201" />
          <triangle a="204" b="203" c="199" />
          <triangle a="203" b="202" c="198" />
          <triangle a="202" b="115" c="116" />
          <triangle a="202" b="116" c="198" />
          <triangle a="43" b="201" c="42" />
          <triangle a="205" b="200" c="201" />
          <triangle a="204" b="199" c="200" />
          <triangle a="203" b="198" c="199" />
          <triangle a="116" b="117" c="118" />
          <triangle a="116" b="118" c="198" />
          <triangle a="201" b="41" c="42" />
          <triangle a="41" b="201" c="39" />
          <triangle a="41" b="39" c="40" />
          <triangle a="198" b="118" c="194" />
          <triangle a="201" b="200" c="197" />
          <triangle a="201" b="197" c="39" />
          <triangle a="199" b="198" c="195" />
          <triangle a="200" b="199" c="196" />
          <triangle a="118" b="119" c="194" />
          <triangle a="198" b="194" c="195" />
          <triangle a="39" b="37" c="38" />
          <triangle a="200" b="196" c="197" />
          <triangle a="39" b="197" c="37" />
          <triangle a="199" b="195" c="196" />
          <triangle a="194" b="119" c="120" />
          <triangle a="37" b="197" c="36" />
          <triangle a="195" b="194" c="191" />
          <triangle a="197" b="196" c="193" />
          <triangle a="194" b="120" c="191" />
          <triangle a="196" b="195" c="192" />
          <triangle a="197" b="193" c="36" />
          <triangle a="195" b="191" c="192" />
          <triangle a="196" b="192" c="193" />
          <triangle a="191" b="120" c="187" />
          <triangle a="36" b="193" c="190" />
          <triangle a="36" b="34" c="35" />
          <triangle a="120" b="121" c="187" />
          <triangle a="36" b="190" c="34" />
          <triangle a="192" b="191" c="188" />
          <triangle a="193" b="192" c="189" />
          <triangle a="191" b="187" c="188" />
          <triangle a="193" b="189" c="190" />
          <triangle a="192" b="188" c="189" />
          <triangle a="34" b="190" c="32" />
          <triangle a="121" b="122" c="123" />
          <triangle a="187" b="121" c="123" />
          <triangle a="34" b="32" c="33" />
          <triangle a="188" b="187" c="184" />
          <triangle a="190" b="189" c="186" />
          <triangle a="189" b="188" c="185" />
          <triangle a="187" b="123" c="184" />
          <triangle a="32" b="190" c="186" />
          <triangle a="188" b="184" c="185" />
          <triangle a="189" b="185" c="186" />
          <triangle a="123" b="124" c="125" />
          <triangle a="184" b="123" c="181" />
          <triangle a="32" b="186" c="31" />
          <triangle a="123" b="125" c="181" />
          <triangle a="185" b="184" c="182" />
          <triangle a="184" b="181" c="182" />
          <triangle a="186" b="185" c="183" />
          <triangle a="181" b="125" c="126" />
          <triangle a="185" b="182" c="183" />
          <triangle a="31" b="186" c="29" />
          <triangle a="182" b="181" c="178" />
          <triangle a="186" b="183" c="29" />
          <triangle a="181" b="126" c="177" />
          <triangle a="181" b="177" c="178" />
          <triangle a="126" b="127" c="177" />
          <triangle a="183" b="182" c="179" />
          <triangle a="31" b="29" c="30" />
          <triangle a="182" b="178" c="179" />
          <triangle a="127" b="128" c="177" />
          <triangle a="178" b="177" c="172" />
          <triangle a="177" b="128" c="172" />
          <triangle a="29" b="183" c="180" />
          <triangle a="128" b="129" c="130" />
          <triangle a="183" b="179" c="180" />
          <triangle a="179" b="178" c="173" />
          <triangle a="128" b="130" c="172" />
          <triangle a="178" b="172" c="173" />
          <triangle a="172" b="130" c="165" />
          <triangle a="130" b="131" c="165" />
          <triangle a="29" b="180" c="27" />
          <triangle a="173" b="172" c="166" />
          <triangle a="29" b="27" c="28" />
          <triangle a="179" b="173" c="174" />
          <triangle a="131" b="132" c="165" />
          <triangle a="172" b="165" c="166" />
          <triangle a="180" b="179" c="174" />
          <triangle a="165" b="132" c="157" />
          <triangle a="132" b="133" c="157" />
          <triangle a="133" b="134" c="157" />
          <triangle a="166" b="165" c="158" />
          <triangle a="165" b="157" c="158" />
          <triangle a="157" b="134" c="136" />
          <triangle a="134" b="135" c="136" />
          <triangle a="27" b="180" c="26" />
          <triangle a="157" b="136" c="149" />
          <triangle a="173" b="166" c="167" />
          <triangle a="158" b="157" c="149" />
          <triangle a="149" b="136" c="137" />
          <triangle a="174" b="173" c="167" />
          <triangle a="149" b="137" c="138" />
          <triangle a="180" b="174" c="175" />
          <triangle a="149" b="138" c="139" />
          <triangle a="149" b="139" c="140" />
          <triangle a="166" b="158" c="159" />
          <triangle a="158" b="149" c="150" />
          <triangle a="26" b="180" c="175" />
          <triangle a="149" b="140" c="141" />
          <triangle a="167" b="166" c="159" />
          <triangle a="150" b="149" c="141" />
          <triangle a="159" b="158" c="150" />
          <triangle a="174" b="167" c="168" />
          <triangle a="175" b="174" c="168" />
          <triangle a="150" b="141" c="142" />
          <triangle a="159" b="150" c="151" />
          <triangle a="26" b="175" c="176" />
          <triangle a="151" b="150" c="142" />
          <triangle a="167" b="159" c="160" />
          <triangle a="25" b="26" c="176" />
          <triangle a="160" b="159" c="151" />
          <triangle a="168" b="167" c="160" />
          <triangle a="175" b="168" c="169" />
          <triangle a="151" b="142" c="143" />
          <triangle a="176" b="175" c="169" />
          <triangle a="24" b="25" c="176" />
          <triangle a="160" b="151" c="152" />
          <triangle a="152" b="151" c="143" />
          <triangle a="168" b="160" c="161" />
          <triangle a="23" b="24" c="176" />
          <triangle a="169" b="168" c="161" />
          <triangle a="161" b="160" c="152" />
          <triangle a="21" b="23" c="176" />
          <triangle a="152" b="143" c="144" />
          <triangle a="176" b="169" c="170" />
          <triangle a="21" b="22" c="23" />
          <triangle a="21" b="176" c="170" />
          <triangle a="161" b="152" c="153" />
          <triangle a="153" b="152" c="144" />
          <triangle a="169" b="161" c="162" />
          <triangle a="170" b="169" c="162" />
          <triangle a="153" b="144" c="145" />
          <triangle a="162" b="161" c="153" />
          <triangle a="21" b="170" c="171" />
          <triangle a="20" b="21" c="171" />
          <triangle a="154" b="153" c="145" />
          <triangle a="19" b="20" c="171" />
          <triangle a="162" b="153" c="154" />
          <triangle a="18" b="19" c="17" />
          <triangle a="170" b="162" c="163" />
          <triangle a="17" b="19" c="171" />
          <triangle a="171" b="170" c="163" />
          <triangle a="154" b="145" c="146" />
          <triangle a="16" b="17" c="171" />
          <triangle a="163" b="162" c="154" />
          <triangle a="14" b="16" c="171" />
          <triangle a="14" b="15" c="16" />
          <triangle a="12" b="14" c="171" />
          <triangle a="155" b="154" c="146" />
          <triangle a="13" b="14" c="12" />
          <triangle a="171" b="163" c="164" />
          <triangle a="12" b="171" c="164" />
          <triangle a="163" b="154" c="155" />
          <triangle a="10" b="11" c="12" />
          <triangle a="155" b="146" c="147" />
          <triangle a="10" b="12" c="9" />
          <triangle a="164" b="163" c="155" />
          <triangle a="9" b="12" c="164" />
          <triangle a="8" b="9" c="7" />
          <triangle a="9" b="164" c="7" />
          <triangle a="156" b="155" c="147" />
          <triangle a="164" b="155" c="156" />
          <triangle a="7" b="164" c="156" />
          <triangle a="6" b="7" c="4" />
          <triangle a="156" b="147" c="148" />
          <triangle a="6" b="4" c="5" />
          <triangle a="7" b="156" c="4" />
          <triangle a="4" b="156" c="3" />
          <triangle a="1" b="148" c="0" />
          <triangle a="156" b="148" c="1" />
          <triangle a="156" b="1" c="2" />
          <triangle a="156" b="2" c="3" />
        </triangles>
      </skin>
      <limb-target id="59" name="Left foot target" layer="80" visible="true" locked="false" target="54" side="clockwise" chain="2" level="true" planted="true" stretches="false" />
      <joint id="60" name="Right shoulder" layer="70" visible="true" locked="false" x="-0.006" y="-0.0055" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="61" name="Right elbow" layer="70" visible="true" locked="false" x="-0.006500000000000001" y="-0.021500000000000002" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="62" name="Right upper arm" layer="65" visible="true" locked="false" a="60" b="61" length="0.016007810593582122" width="0" bone="true" rest-angle="3.110352820159525" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="63" name="Right wrist" layer="70" visible="true" locked="false" x="-0.0055" y="-0.039" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="64" name="Right forearm" layer="65" visible="true" locked="false" a="61" b="63" length="0.0175285481429581" width="0" bone="true" rest-angle="0.08832061583653328" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <skin id="65" name="Right arm skin" layer="0" visible="true" locked="false" target="21">
        <vertices>
          <vertex x="246.56" y="557.83" b1="64" w1="1" />
          <vertex x="247.07" y="557.14" b1="64" w1="1" />
          <vertex x="249.49" y="557.09" b1="64" w1="1" />
          <vertex x="249.89" y="556.43" b1="64" w1="1" />
          <vertex x="253.12" y="556.33" b1="64" w1="1" />
          <vertex x="254.12" y="554.32" b1="64" w1="1" />
          <vertex x="255.94" y="554.22" b1="64" w1="1" />
          <vertex x="256.94" y="552.2" b1="64" w1="1" />
          <vertex x="258.93" y="551.24" b1="64" w1="1" />
          <vertex x="259.05" y="550.09" b1="64" w1="1" />
          <vertex x="260.34" y="549.83" b1="64" w1="1" />
          <vertex x="261.17" y="545.86" b1="64" w1="1" />
          <vertex x="261.87" y="544.45" b1="64" w1="1" />
          <vertex x="263.26" y="543.97" b1="64" w1="1" />
          <vertex x="263.28" y="540.93" b1="64" w1="1" />
          <vertex x="263.99" y="540.29" b1="64" w1="1" />
          <vertex x="263.99" y="532.47" b1="64" w1="1" />
          <vertex x="265.7" y="532.43" b1="64" w1="1" />
          <vertex x="266.1" y="531.06" b1="64" w1="1" />
          <vertex x="267.39" y="530.8" b1="64" w1="1" />
          <vertex x="267.51" y="528.95" b1="64" w1="1" />
          <vertex x="268.9" y="527.06" b1="64" w1="0.999" b2="62" w2="0.001" />
          <vertex x="268.92" y="524.01" b1="64" w1="0.997" b2="62" w2="0.003" />
          <vertex x="270.33" y="523.38" b1="64" w1="0.997" b2="62" w2="0.003" />
          <vertex x="270.32" y="518.33" b1="64" w1="0.994" b2="62" w2="0.006" />
          <vertex x="268.92" y="517.81" b1="64" w1="0.994" b2="62" w2="0.006" />
          <vertex x="268.91" y="514.1" b1="64" w1="0.991" b2="62" w2="0.009" />
          <vertex x="268.22" y="513.58" b1="64" w1="0.991" b2="62" w2="0.009" />
          <vertex x="268.12" y="511.76" b1="64" w1="0.989" b2="62" w2="0.011" />
          <vertex x="265.4" y="510.06" b1="64" w1="0.986" b2="62" w2="0.014" />
          <vertex x="265.14" y="508.77" b1="64" w1="0.984" b2="62" w2="0.016" />
          <vertex x="261.87" y="507.95" b1="64" w1="0.979" b2="62" w2="0.021" />
          <vertex x="261.17" y="506.54" b1="64" w1="0.973" b2="62" w2="0.027" />
          <vertex x="261.16" y="503.53" b1="64" w1="0.964" b2="62" w2="0.036" />
          <vertex x="260.46" y="503.01" b1="64" w1="0.962" b2="62" w2="0.038" />
          <vertex x="260.46" y="497.63" b1="64" w1="0.935" b2="62" w2="0.065" />
          <vertex x="260.45" y="492.25" b1="64" w1="0.908" b2="62" w2="0.092" />
          <vertex x="259.05" y="491.74" b1="64" w1="0.904" b2="62" w2="0.096" />
          <vertex x="259.05" y="485.01" b1="64" w1="0.845" b2="62" w2="0.155" />
          <vertex x="259.05" y="478.28" b1="64" w1="0.765" b2="62" w2="0.235" />
          <vertex x="258.35" y="477.64" b1="64" w1="0.756" b2="62" w2="0.244" />
          <vertex x="258.35" y="469.14" b1="64" w1="0.595" b2="62" w2="0.405" />
          <vertex x="258.35" y="460.63" b1="62" w1="0.61" b2="64" w2="0.39" />
          <vertex x="258.35" y="452.13" b1="62" w1="0.776" b2="64" w2="0.224" />
          <vertex x="259.05" y="451.5" b1="62" w1="0.782" b2="64" w2="0.218" />
          <vertex x="259.05" y="445.82" b1="62" w1="0.831" b2="64" w2="0.169" />
          <vertex x="259.05" y="440.15" b1="62" w1="0.889" b2="64" w2="0.111" />
          <vertex x="260.46" y="439.52" b1="62" w1="0.895" b2="64" w2="0.105" />
          <vertex x="260.7" y="431.03" b1="62" w1="0.942" b2="64" w2="0.058" />
          <vertex x="260.93" y="422.55" b1="62" w1="0.97" b2="64" w2="0.03" />
          <vertex x="261.17" y="414.07" b1="62" w1="0.989" b2="64" w2="0.011" />
          <vertex x="261.87" y="413.44" b1="62" w1="0.99" b2="64" w2="0.01" />
          <vertex x="261.87" y="404.98" b1="62" w1="0.998" b2="64" w2="0.002" />
          <vertex x="261.87" y="396.53" b1="62" w1="1" />
          <vertex x="261.17" y="395.89" b1="62" w1="1" />
          <vertex x="261.16" y="392.18" b1="62" w1="1" />
          <vertex x="260.46" y="391.66" b1="62" w1="1" />
          <vertex x="260.42" y="389.95" b1="62" w1="1" />
          <vertex x="259.05" y="389.55" b1="62" w1="1" />
          <vertex x="258.18" y="386.93" b1="62" w1="1" />
          <vertex x="256.94" y="386.73" b1="62" w1="1" />
          <vertex x="256.9" y="385.02" b1="62" w1="1" />
          <vertex x="255.53" y="383.91" b1="62" w1="1" />
          <vertex x="255.43" y="382.8" b1="62" w1="1" />
          <vertex x="254.12" y="382.5" b1="62" w1="1" />
          <vertex x="253.05" y="381.15" b1="62" w1="1" />
          <vertex x="251.3" y="381.09" b1="62" w1="1" />
          <vertex x="251.13" y="379.88" b1="62" w1="1" />
          <vertex x="248.48" y="378.98" b1="62" w1="1" />
          <vertex x="248.22" y="377.69" b1="62" w1="1" />
          <vertex x="246.37" y="377.57" b1="62" w1="1" />
          <vertex x="245.89" y="376.88" b1="62" w1="1" />
          <vertex x="242.14" y="376.86" b1="62" w1="1" />
          <vertex x="241.51" y="375.45" b1="62" w1="1" />
          <vertex x="235.87" y="375.45" b1="62" w1="1" />
          <vertex x="230.23" y="375.45" b1="62" w1="1" />
          <vertex x="229.6" y="376.86" b1="62" w1="1" />
          <vertex x="226.47" y="376.91" b1="62" w1="1" />
          <vertex x="226.07" y="377.57" b1="62" w1="1" />
          <vertex x="224.16" y="377.74" b1="62" w1="1" />
          <vertex x="223.96" y="378.98" b1="62" w1="1" />
          <vertex x="220.02" y="379.78" b1="62" w1="1" />
          <vertex x="219.03" y="381.8" b1="62" w1="1" />
          <vertex x="217.03" y="382.76" b1="62" w1="1" />
          <vertex x="216.91" y="383.91" b1="62" w1="1" />
          <vertex x="215" y="384.79" b1="62" w1="1" />
          <vertex x="214.09" y="388.14" b1="62" w1="1" />
          <vertex x="212.88" y="388.31" b1="62" w1="1" />
          <vertex x="212.04" y="389.91" b1="62" w1="1" />
          <vertex x="211.98" y="391.66" b1="62" w1="1" />
          <vertex x="210.63" y="392.03" b1="62" w1="1" />
          <vertex x="210.57" y="395.89" b1="62" w1="1" />
          <vertex x="209.86" y="396.53" b1="62" w1="1" />
          <vertex x="209.86" y="402.89" b1="62" w1="0.998" b2="64" w2="0.002" />
          <vertex x="209.86" y="409.26" b1="62" w1="0.99" b2="64" w2="0.01" />
          <vertex x="209.86" y="415.62" b1="62" w1="0.977" b2="64" w2="0.023" />
          <vertex x="209.16" y="416.26" b1="62" w1="0.976" b2="64" w2="0.024" />
          <vertex x="209.16" y="423.87" b1="62" w1="0.962" b2="64" w2="0.038" />
          <vertex x="209.16" y="431.48" b1="62" w1="0.928" b2="64" w2="0.072" />
          <vertex x="209.16" y="439.09" b1="62" w1="0.88" b2="64" w2="0.12" />
          <vertex x="209.16" y="446.7" b1="62" w1="0.803" b2="64" w2="0.197" />
          <vertex x="209.16" y="454.31" b1="62" w1="0.736" b2="64" w2="0.264" />
          <vertex x="209.86" y="454.95" b1="62" w1="0.73" b2="64" w2="0.27" />
          <vertex x="209.86" y="461.55" b1="62" w1="0.594" b2="64" w2="0.406" />
          <vertex x="209.86" y="468.15" b1="64" w1="0.557" b2="62" w2="0.443" />
          <vertex x="209.86" y="474.75" b1="64" w1="0.675" b2="62" w2="0.325" />
          <vertex x="210.57" y="475.39" b1="64" w1="0.688" b2="62" w2="0.312" />
          <vertex x="210.57" y="480.41" b1="64" w1="0.767" b2="62" w2="0.233" />
          <vertex x="210.58" y="485.44" b1="64" w1="0.816" b2="62" w2="0.184" />
          <vertex x="211.98" y="485.96" b1="64" w1="0.824" b2="62" w2="0.176" />
          <vertex x="212.34" y="493.45" b1="64" w1="0.889" b2="62" w2="0.111" />
          <vertex x="212.69" y="500.95" b1="64" w1="0.936" b2="62" w2="0.064" />
          <vertex x="214.09" y="501.46" b1="64" w1="0.94" b2="62" w2="0.06" />
          <vertex x="214.45" y="507.2" b1="64" w1="0.967" b2="62" w2="0.033" />
          <vertex x="214.81" y="512.93" b1="64" w1="0.98" b2="62" w2="0.02" />
          <vertex x="215.5" y="513.44" b1="64" w1="0.981" b2="62" w2="0.019" />
          <vertex x="215.5" y="515.7" b1="64" w1="0.987" b2="62" w2="0.013" />
          <vertex x="214.8" y="516.33" b1="64" w1="0.988" b2="62" w2="0.012" />
          <vertex x="214.8" y="523.85" b1="64" w1="1" />
          <vertex x="214.8" y="531.37" b1="64" w1="1" />
          <vertex x="214.8" y="538.88" b1="64" w1="1" />
          <vertex x="215.5" y="539.52" b1="64" w1="1" />
          <vertex x="215.55" y="542.64" b1="64" w1="1" />
          <vertex x="216.91" y="543.04" b1="64" w1="1" />
          <vertex x="217.66" y="547.57" b1="64" w1="1" />
          <vertex x="219.02" y="547.98" b1="64" w1="1" />
          <vertex x="219.83" y="551.2" b1="64" w1="1" />
          <vertex x="221.14" y="551.5" b1="64" w1="1" />
          <vertex x="222.55" y="552.91" b1="64" w1="1" />
          <vertex x="222.81" y="554.2" b1="64" w1="1" />
          <vertex x="226.07" y="555.02" b1="64" w1="1" />
          <vertex x="226.33" y="556.31" b1="64" w1="1" />
          <vertex x="231.71" y="557.14" b1="64" w1="1" />
          <vertex x="232.34" y="557.84" b1="64" w1="1" />
          <vertex x="239.39" y="557.84" b1="64" w1="1" />
          <vertex x="246.44" y="557.84" b1="64" w1="1" />
          <vertex x="230.48" y="550.46" b1="64" w1="1" />
          <vertex x="239" y="550.46" b1="64" w1="1" />
          <vertex x="247.53" y="550.46" b1="64" w1="1" />
          <vertex x="226.21" y="543.07" b1="64" w1="1" />
          <vertex x="234.74" y="543.07" b1="64" w1="1" />
          <vertex x="243.27" y="543.07" b1="64" w1="1" />
          <vertex x="251.79" y="543.07" b1="64" w1="1" />
          <vertex x="221.95" y="535.69" b1="64" w1="1" />
          <vertex x="230.48" y="535.69" b1="64" w1="1" />
          <vertex x="239" y="535.69" b1="64" w1="1" />
          <vertex x="247.53" y="535.69" b1="64" w1="1" />
          <vertex x="256.06" y="535.69" b1="64" w1="1" />
          <vertex x="226.21" y="528.3" b1="64" w1="1" />
          <vertex x="234.74" y="528.3" b1="64" w1="1" />
          <vertex x="243.27" y="528.3" b1="64" w1="1" />
          <vertex x="251.79" y="528.3" b1="64" w1="1" />
          <vertex x="260.32" y="528.3" b1="64" w1="1" />
          <vertex x="221.95" y="520.92" b1="64" w1="0.998" b2="62" w2="0.002" />
          <vertex x="230.48" y="520.92" b1="64" w1="1" />
          <vertex x="239" y="520.92" b1="64" w1="1" />
          <vertex x="247.53" y="520.92" b1="64" w1="1" />
          <vertex x="256.06" y="520.92" b1="64" w1="0.998" b2="62" w2="0.002" />
          <vertex x="264.58" y="520.92" b1="64" w1="0.996" b2="62" w2="0.004" />
          <vertex x="226.21" y="513.53" b1="64" w1="0.99" b2="62" w2="0.01" />
          <vertex x="234.74" y="513.53" b1="64" w1="0.997" b2="62" w2="0.003" />
          <vertex x="243.27" y="513.53" b1="64" w1="0.995" b2="62" w2="0.005" />
          <vertex x="251.79" y="513.53" b1="64" w1="0.99" b2="62" w2="0.01" />
          <vertex x="260.32" y="513.53" b1="64" w1="0.988" b2="62" w2="0.012" />
          <vertex x="221.95" y="506.15" b1="64" w1="0.969" b2="62" w2="0.031" />
          <vertex x="230.48" y="506.15" b1="64" w1="0.98" b2="62" w2="0.02" />
          <vertex x="239" y="506.15" b1="64" w1="0.985" b2="62" w2="0.015" />
          <vertex x="247.53" y="506.15" b1="64" w1="0.977" b2="62" w2="0.023" />
          <vertex x="256.06" y="506.15" b1="64" w1="0.973" b2="62" w2="0.027" />
          <vertex x="217.69" y="498.77" b1="64" w1="0.933" b2="62" w2="0.067" />
          <vertex x="226.21" y="498.77" b1="64" w1="0.951" b2="62" w2="0.049" />
          <vertex x="234.74" y="498.77" b1="64" w1="0.968" b2="62" w2="0.032" />
          <vertex x="243.27" y="498.77" b1="64" w1="0.959" b2="62" w2="0.041" />
          <vertex x="251.79" y="498.77" b1="64" w1="0.947" b2="62" w2="0.053" />
          <vertex x="221.95" y="491.38" b1="64" w1="0.9" b2="62" w2="0.1" />
          <vertex x="230.48" y="491.38" b1="64" w1="0.928" b2="62" w2="0.072" />
          <vertex x="239" y="491.38" b1="64" w1="0.934" b2="62" w2="0.066" />
          <vertex x="247.53" y="491.38" b1="64" w1="0.913" b2="62" w2="0.087" />
          <vertex x="217.69" y="484" b1="64" w1="0.826" b2="62" w2="0.174" />
          <vertex x="226.21" y="484" b1="64" w1="0.86" b2="62" w2="0.14" />
          <vertex x="234.74" y="484" b1="64" w1="0.897" b2="62" w2="0.103" />
          <vertex x="243.27" y="484" b1="64" w1="0.867" b2="62" w2="0.133" />
          <vertex x="251.79" y="484" b1="64" w1="0.843" b2="62" w2="0.157" />
          <vertex x="221.95" y="476.61" b1="64" w1="0.746" b2="62" w2="0.254" />
          <vertex x="230.48" y="476.61" b1="64" w1="0.796" b2="62" w2="0.204" />
          <vertex x="239" y="476.61" b1="64" w1="0.798" b2="62" w2="0.202" />
          <vertex x="247.53" y="476.61" b1="64" w1="0.756" b2="62" w2="0.244" />
          <vertex x="217.69" y="469.23" b1="64" w1="0.59" b2="62" w2="0.41" />
          <vertex x="226.21" y="469.23" b1="64" w1="0.624" b2="62" w2="0.376" />
          <vertex x="234.74" y="469.23" b1="64" w1="0.682" b2="62" w2="0.318" />
          <vertex x="243.27" y="469.23" b1="64" w1="0.627" b2="62" w2="0.373" />
          <vertex x="251.79" y="469.23" b1="64" w1="0.603" b2="62" w2="0.397" />
          <vertex x="221.95" y="461.84" b1="62" w1="0.603" b2="64" w2="0.397" />
          <vertex x="230.48" y="461.84" b1="62" w1="0.636" b2="64" w2="0.364" />
          <vertex x="239" y="461.84" b1="62" w1="0.627" b2="64" w2="0.373" />
          <vertex x="247.53" y="461.84" b1="62" w1="0.596" b2="64" w2="0.404" />
          <vertex x="217.69" y="454.46" b1="62" w1="0.736" b2="64" w2="0.264" />
          <vertex x="226.21" y="454.46" b1="62" w1="0.769" b2="64" w2="0.231" />
          <vertex x="234.74" y="454.46" b1="62" w1="0.813" b2="64" w2="0.187" />
          <vertex x="243.27" y="454.46" b1="62" w1="0.765" b2="64" w2="0.235" />
          <vertex x="251.79" y="454.46" b1="62" w1="0.737" b2="64" w2="0.263" />
          <vertex x="221.95" y="447.07" b1="62" w1="0.84" b2="64" w2="0.16" />
          <vertex x="230.48" y="447.07" b1="62" w1="0.877" b2="64" w2="0.123" />
          <vertex x="239" y="447.07" b1="62" w1="0.876" b2="64" w2="0.124" />
          <vertex x="247.53" y="447.07" b1="62" w1="0.841" b2="64" w2="0.159" />
          <vertex x="217.69" y="439.69" b1="62" w1="0.89" b2="64" w2="0.11" />
          <vertex x="226.21" y="439.69" b1="62" w1="0.915" b2="64" w2="0.085" />
          <vertex x="234.74" y="439.69" b1="62" w1="0.941" b2="64" w2="0.059" />
          <vertex x="243.27" y="439.69" b1="62" w1="0.917" b2="64" w2="0.083" />
          <vertex x="251.79" y="439.69" b1="62" w1="0.897" b2="64" w2="0.103" />
          <vertex x="221.95" y="432.3" b1="62" w1="0.941" b2="64" w2="0.059" />
          <vertex x="230.48" y="432.3" b1="62" w1="0.96" b2="64" w2="0.04" />
          <vertex x="239" y="432.3" b1="62" w1="0.962" b2="64" w2="0.038" />
          <vertex x="247.53" y="432.3" b1="62" w1="0.946" b2="64" w2="0.054" />
          <vertex x="256.06" y="432.3" b1="62" w1="0.936" b2="64" w2="0.064" />
          <vertex x="217.69" y="424.92" b1="62" w1="0.963" b2="64" w2="0.037" />
          <vertex x="226.21" y="424.92" b1="62" w1="0.974" b2="64" w2="0.026" />
          <vertex x="234.74" y="424.92" b1="62" w1="0.986" b2="64" w2="0.014" />
          <vertex x="243.27" y="424.92" b1="62" w1="0.977" b2="64" w2="0.023" />
          <vertex x="251.79" y="424.92" b1="62" w1="0.966" b2="64" w2="0.034" />
          <vertex x="221.95" y="417.54" b1="62" w1="0.984" b2="64" w2="0.016" />
          <vertex x="230.48" y="417.54" b1="62" w1="0.993" b2="64" w2="0.007" />
          <vertex x="239" y="417.54" b1="62" w1="0.995" b2="64" w2="0.005" />
          <vertex x="247.53" y="417.54" b1="62" w1="0.987" b2="64" w2="0.013" />
          <vertex x="256.06" y="417.54" b1="62" w1="0.982" b2="64" w2="0.018" />
          <vertex x="217.69" y="410.15" b1="62" w1="0.992" b2="64" w2="0.008" />
          <vertex x="226.21" y="410.15" b1="62" w1="0.998" b2="64" w2="0.002" />
          <vertex x="234.74" y="410.15" b1="62" w1="1" />
          <vertex x="243.27" y="410.15" b1="62" w1="1" />
          <vertex x="251.79" y="410.15" b1="62" w1="0.995" b2="64" w2="0.005" />
          <vertex x="221.95" y="402.77" b1="62" w1="1" />
          <vertex x="230.48" y="402.77" b1="62" w1="1" />
          <vertex x="239" y="402.77" b1="62" w1="1" />
          <vertex x="247.53" y="402.77" b1="62" w1="1" />
          <vertex x="256.06" y="402.77" b1="62" w1="1" />
          <vertex x="217.69" y="395.38" b1="62" w1="1" />
          <vertex x="226.21" y="395.38" b1="62" w1="1" />
          <vertex x="234.74" y="395.38" b1="62" w1="1" />
          <vertex x="243.27" y="395.38" b1="62" w1="1" />
          <vertex x="251.79" y="395.38" b1="62" w1="1" />
          <vertex x="221.95" y="388" b1="62" w1="1" />
          <vertex x="230.48" y="388" b1="62" w1="1" />
          <vertex x="239" y="388" b1="62" w1="1" />
          <vertex x="247.53" y="388" b1="62" w1="1" />
          <vertex x="234.74" y="380.61" b1="62" w1="1" />
        </vertices>
        <triangles>
          <triangle a="236" b="235" c="230" />
          <triangle a="236" b="230" c="231" />
          <triangle a="237" b="236" c="231" />
          <triangle a="237" b="231" c="232" />
          <triangle a="238" b="237" c="232" />
          <triangle a="238" b="232" c="233" />
          <triangle a="239" b="238" c="233" />
          <triangle a="239" b="233" c="234" />
          <triangle a="54" b="239" c="234" />
          <triangle a="53" b="54" c="234" />
          <triangle a="233" b="232" c="228" />
          <triangle a="232" b="227" c="228" />
          <triangle a="232" b="231" c="227" />
          <triangle a="55" b="56" c="54" />
          <triangle a="56" b="239" c="54" />
          <triangle a="56" b="58" c="239" />
          <triangle a="58" b="60" c="239" />
          <triangle a="60" b="243" c="239" />
          <triangle a="243" b="238" c="239" />
          <triangle a="243" b="242" c="238" />
          <triangle a="242" b="237" c="238" />
          <triangle a="242" b="241" c="237" />
          <triangle a="241" b="236" c="237" />
          <triangle a="241" b="240" c="236" />
          <triangle a="240" b="235" c="236" />
          <triangle a="240" b="86" c="235" />
          <triangle a="86" b="89" c="235" />
          <triangle a="89" b="91" c="235" />
          <triangle a="89" b="90" c="91" />
          <triangle a="86" b="88" c="89" />
          <triangle a="86" b="87" c="88" />
          <triangle a="84" b="85" c="86" />
          <triangle a="84" b="86" c="240" />
          <triangle a="82" b="84" c="240" />
          <triangle a="80" b="82" c="240" />
          <triangle a="80" b="240" c="241" />
          <triangle a="78" b="80" c="241" />
          <triangle a="76" b="78" c="241" />
          <triangle a="244" b="76" c="241" />
          <triangle a="244" b="241" c="242" />
          <triangle a="72" b="244" c="242" />
          <triangle a="70" b="72" c="242" />
          <triangle a="70" b="242" c="243" />
          <triangle a="68" b="70" c="243" />
          <triangle a="66" b="68" c="243" />
          <triangle a="64" b="66" c="243" />
          <triangle a="62" b="64" c="243" />
          <triangle a="60" b="62" c="243" />
          <triangle a="61" b="62" c="60" />
          <triangle a="63" b="64" c="62" />
          <triangle a="64" b="65" c="66" />
          <triangle a="67" b="68" c="66" />
          <triangle a="69" b="70" c="68" />
          <triangle a="70" b="71" c="72" />
          <triangle a="72" b="73" c="74" />
          <triangle a="72" b="74" c="244" />
          <triangle a="74" b="75" c="244" />
          <triangle a="75" b="76" c="244" />
          <triangle a="76" b="77" c="78" />
          <triangle a="78" b="79" c="80" />
          <triangle a="80" b="81" c="82" />
          <triangle a="82" b="83" c="84" />
          <triangle a="57" b="58" c="56" />
          <triangle a="59" b="60" c="58" />
          <triangle a="91" b="92" c="93" />
          <triangle a="235" b="91" c="93" />
          <triangle a="235" b="93" c="230" />
          <triangle a="53" b="234" c="52" />
          <triangle a="231" b="226" c="227" />
          <triangle a="231" b="230" c="226" />
          <triangle a="234" b="233" c="229" />
          <triangle a="233" b="228" c="229" />
          <triangle a="228" b="227" c="222" />
          <triangle a="52" b="234" c="229" />
          <triangle a="227" b="226" c="221" />
          <triangle a="230" b="225" c="226" />
          <triangle a="230" b="93" c="225" />
          <triangle a="227" b="221" c="222" />
          <triangle a="52" b="229" c="51" />
          <triangle a="228" b="222" c="223" />
          <triangle a="229" b="228" c="223" />
          <triangle a="93" b="94" c="225" />
          <triangle a="226" b="220" c="221" />
          <triangle a="229" b="50" c="51" />
          <triangle a="222" b="221" c="217" />
          <triangle a="226" b="225" c="220" />
          <triangle a="229" b="224" c="50" />
          <triangle a="229" b="223" c="224" />
          <triangle a="223" b="222" c="218" />
          <triangle a="225" b="94" c="95" />
          <triangle a="222" b="217" c="218" />
          <triangle a="221" b="216" c="217" />
          <triangle a="225" b="95" c="220" />
          <triangle a="221" b="220" c="216" />
          <triangle a="50" b="224" c="49" />
          <triangle a="224" b="223" c="219" />
          <triangle a="223" b="218" c="219" />
          <triangle a="218" b="217" c="212" />
          <triangle a="220" b="95" c="215" />
          <triangle a="220" b="215" c="216" />
          <triangle a="217" b="216" c="211" />
          <triangle a="224" b="219" c="49" />
          <triangle a="95" b="96" c="97" />
          <triangle a="217" b="211" c="212" />
          <triangle a="95" b="97" c="215" />
          <triangle a="219" b="218" c="213" />
          <triangle a="218" b="212" c="213" />
          <triangle a="216" b="215" c="210" />
          <triangle a="49" b="219" c="48" />
          <triangle a="216" b="210" c="211" />
          <triangle a="212" b="211" c="207" />
          <triangle a="215" b="97" c="98" />
          <triangle a="219" b="213" c="214" />
          <triangle a="219" b="214" c="48" />
          <triangle a="215" b="98" c="210" />
          <triangle a="213" b="212" c="208" />
          <triangle a="212" b="207" c="208" />
          <triangle a="211" b="210" c="206" />
          <triangle a="211" b="206" c="207" />
          <triangle a="214" b="213" c="209" />
          <triangle a="48" b="214" c="47" />
          <triangle a="213" b="208" c="209" />
          <triangle a="210" b="98" c="205" />
          <triangle a="210" b="205" c="206" />
          <triangle a="208" b="207" c="203" />
          <triangle a="207" b="206" c="202" />
          <triangle a="214" b="209" c="46" />
          <triangle a="214" b="46" c="47" />
          <triangle a="98" b="99" c="205" />
          <triangle a="207" b="202" c="203" />
          <triangle a="209" b="208" c="204" />
          <triangle a="206" b="205" c="201" />
          <triangle a="208" b="203" c="204" />
          <triangle a="206" b="201" c="202" />
          <triangle a="46" b="209" c="45" />
          <triangle a="205" b="99" c="100" />
          <triangle a="209" b="204" c="45" />
          <triangle a="203" b="202" c="198" />
          <triangle a="205" b="100" c="201" />
          <triangle a="202" b="201" c="197" />
          <triangle a="204" b="203" c="199" />
          <triangle a="202" b="197" c="198" />
          <triangle a="203" b="198" c="199" />
          <triangle a="45" b="204" c="43" />
          <triangle a="45" b="43" c="44" />
          <triangle a="201" b="100" c="196" />
          <triangle a="204" b="200" c="43" />
          <triangle a="201" b="196" c="197" />
          <triangle a="204" b="199" c="200" />
          <triangle a="100" b="101" c="102" />
          <triangle a="100" b="102" c="196" />
          <triangle a="198" b="197" c="193" />
          <triangle a="199" b="198" c="194" />
          <triangle a="43" b="200" c="42" />
          <triangle a="197" b="196" c="192" />
          <triangle a="200" b="199" c="195" />
          <triangle a="198" b="193" c="194" />
          <triangle a="196" b="102" c="103" />
          <triangle a="197" b="192" c="193" />
          <triangle a="199" b="194" c="195" />
          <triangle a="200" b="195" c="42" />
          <triangle a="196" b="103" c="192" />
          <triangle a="193" b="192" c="188" />
          <triangle a="192" b="103" c="187" />
          <triangle a="42" b="195" c="191" />
          <triangle a="195" b="194" c="190" />
          <triangle a="194" b="193" c="189" />
          <triangle a="103" b="104" c="187" />
          <triangle a="42" b="191" c="41" />
          <triangle a="192" b="187" c="188" />
          <triangle a="195" b="190" c="191" />
          <triangle a="193" b="188" c="189" />
          <triangle a="194" b="189" c="190" />
          <triangle a="187" b="104" c="105" />
          <triangle a="187" b="105" c="106" />
          <triangle a="41" b="191" c="40" />
          <triangle a="188" b="187" c="183" />
          <triangle a="191" b="190" c="186" />
          <triangle a="187" b="106" c="183" />
          <triangle a="189" b="188" c="184" />
          <triangle a="190" b="189" c="185" />
          <triangle a="191" b="186" c="40" />
          <triangle a="188" b="183" c="184" />
          <triangle a="190" b="185" c="186" />
          <triangle a="183" b="106" c="107" />
          <triangle a="189" b="184" c="185" />
          <triangle a="183" b="107" c="178" />
          <triangle a="40" b="186" c="182" />
          <triangle a="39" b="40" c="182" />
          <triangle a="184" b="183" c="179" />
          <triangle a="107" b="108" c="109" />
          <triangle a="107" b="109" c="178" />
          <triangle a="186" b="185" c="181" />
          <triangle a="183" b="178" c="179" />
          <triangle a="39" b="182" c="38" />
          <triangle a="186" b="181" c="182" />
          <triangle a="185" b="184" c="180" />
          <triangle a="178" b="109" c="110" />
          <triangle a="184" b="179" c="180" />
          <triangle a="185" b="180" c="181" />
          <triangle a="179" b="178" c="174" />
          <triangle a="38" b="182" c="37" />
          <triangle a="178" b="110" c="174" />
          <triangle a="182" b="181" c="177" />
          <triangle a="182" b="177" c="37" />
          <triangle a="180" b="179" c="175" />
          <triangle a="179" b="174" c="175" />
          <triangle a="181" b="180" c="176" />
          <triangle a="181" b="176" c="177" />
          <triangle a="174" b="110" c="169" />
          <triangle a="36" b="37" c="35" />
          <triangle a="110" b="111" c="169" />
          <triangle a="180" b="175" c="176" />
          <triangle a="37" b="177" c="173" />
          <triangle a="175" b="174" c="170" />
          <triangle a="174" b="169" c="170" />
          <triangle a="37" b="173" c="35" />
          <triangle a="177" b="176" c="172" />
          <triangle a="111" b="112" c="169" />
          <triangle a="177" b="172" c="173" />
          <triangle a="176" b="175" c="171" />
          <triangle a="169" b="112" c="164" />
          <triangle a="35" b="173" c="34" />
          <triangle a="175" b="170" c="171" />
          <triangle a="170" b="169" c="164" />
          <triangle a="176" b="171" c="172" />
          <triangle a="112" b="113" c="164" />
          <triangle a="173" b="168" c="34" />
          <triangle a="173" b="172" c="167" />
          <triangle a="173" b="167" c="168" />
          <triangle a="33" b="34" c="32" />
          <triangle a="171" b="170" c="165" />
          <triangle a="170" b="164" c="165" />
          <triangle a="34" b="168" c="32" />
          <triangle a="172" b="171" c="166" />
          <triangle a="164" b="113" c="115" />
          <triangle a="172" b="166" c="167" />
          <triangle a="31" b="32" c="168" />
          <triangle a="113" b="114" c="115" />
          <triangle a="171" b="165" c="166" />
          <triangle a="165" b="164" c="159" />
          <triangle a="164" b="115" c="159" />
          <triangle a="31" b="168" c="163" />
          <triangle a="168" b="167" c="162" />
          <triangle a="30" b="31" c="29" />
          <triangle a="168" b="162" c="163" />
          <triangle a="29" b="31" c="163" />
          <triangle a="167" b="166" c="161" />
          <triangle a="159" b="115" c="116" />
          <triangle a="167" b="161" c="162" />
          <triangle a="166" b="165" c="160" />
          <triangle a="27" b="29" c="163" />
          <triangle a="28" b="29" c="27" />
          <triangle a="165" b="159" c="160" />
          <triangle a="116" b="117" c="153" />
          <triangle a="27" b="163" c="158" />
          <triangle a="159" b="116" c="153" />
          <triangle a="26" b="27" c="25" />
          <triangle a="163" b="162" c="157" />
          <triangle a="166" b="160" c="161" />
          <triangle a="27" b="158" c="25" />
          <triangle a="163" b="157" c="158" />
          <triangle a="24" b="25" c="23" />
          <triangle a="162" b="161" c="156" />
          <triangle a="117" b="118" c="153" />
          <triangle a="25" b="158" c="22" />
          <triangle a="160" b="159" c="154" />
          <triangle a="25" b="22" c="23" />
          <triangle a="162" b="156" c="157" />
          <triangle a="159" b="153" c="154" />
          <triangle a="161" b="160" c="155" />
          <triangle a="22" b="158" c="20" />
          <triangle a="158" b="157" c="152" />
          <triangle a="161" b="155" c="156" />
          <triangle a="158" b="152" c="20" />
          <triangle a="22" b="20" c="21" />
          <triangle a="160" b="154" c="155" />
          <triangle a="157" b="151" c="152" />
          <triangle a="157" b="156" c="151" />
          <triangle a="154" b="153" c="148" />
          <triangle a="153" b="118" c="148" />
          <triangle a="14" b="12" c="13" />
          <triangle a="11" b="9" c="10" />
          <triangle a="9" b="7" c="8" />
          <triangle a="7" b="5" c="6" />
          <triangle a="3" b="4" c="5" />
          <triangle a="138" b="3" c="5" />
          <triangle a="138" b="5" c="7" />
          <triangle a="142" b="138" c="7" />
          <triangle a="142" b="7" c="9" />
          <triangle a="11" b="142" c="9" />
          <triangle a="142" b="11" c="12" />
          <triangle a="147" b="142" c="12" />
          <triangle a="147" b="12" c="14" />
          <triangle a="147" b="14" c="15" />
          <triangle a="16" b="147" c="15" />
          <triangle a="18" b="16" c="17" />
          <triangle a="152" b="16" c="18" />
          <triangle a="152" b="18" c="20" />
          <triangle a="20" b="18" c="19" />
          <triangle a="152" b="151" c="147" />
          <triangle a="16" b="152" c="147" />
          <triangle a="151" b="146" c="147" />
          <triangle a="147" b="146" c="142" />
          <triangle a="146" b="141" c="142" />
          <triangle a="142" b="141" c="138" />
          <triangle a="141" b="137" c="138" />
          <triangle a="138" b="137" c="1" />
          <triangle a="138" b="1" c="3" />
          <triangle a="1" b="2" c="3" />
          <triangle a="1" b="135" c="0" />
          <triangle a="134" b="135" c="1" />
          <triangle a="137" b="134" c="1" />
          <triangle a="137" b="133" c="134" />
          <triangle a="137" b="132" c="133" />
          <triangle a="130" b="131" c="132" />
          <triangle a="136" b="130" c="132" />
          <triangle a="137" b="136" c="132" />
          <triangle a="140" b="136" c="137" />
          <triangle a="141" b="140" c="137" />
          <triangle a="145" b="140" c="141" />
          <triangle a="146" b="145" c="141" />
          <triangle a="150" b="145" c="146" />
          <triangle a="151" b="150" c="146" />
          <triangle a="156" b="150" c="151" />
          <triangle a="156" b="155" c="150" />
          <triangle a="155" b="149" c="150" />
          <triangle a="150" b="149" c="145" />
          <triangle a="149" b="144" c="145" />
          <triangle a="145" b="144" c="140" />
          <triangle a="144" b="139" c="140" />
          <triangle a="140" b="139" c="136" />
          <triangle a="139" b="127" c="136" />
          <triangle a="127" b="128" c="136" />
          <triangle a="136" b="128" c="130" />
          <triangle a="128" b="129" c="130" />
          <triangle a="125" b="126" c="127" />
          <triangle a="139" b="125" c="127" />
          <triangle a="139" b="123" c="125" />
          <triangle a="123" b="124" c="125" />
          <triangle a="121" b="122" c="123" />
          <triangle a="143" b="121" c="123" />
          <triangle a="143" b="123" c="139" />
          <triangle a="144" b="143" c="139" />
          <triangle a="148" b="143" c="144" />
          <triangle a="149" b="148" c="144" />
          <triangle a="154" b="148" c="149" />
          <triangle a="155" b="154" c="149" />
          <triangle a="118" b="119" c="148" />
          <triangle a="148" b="119" c="143" />
          <triangle a="119" b="120" c="143" />
          <triangle a="143" b="120" c="121" />
        </triangles>
      </skin>
      <joint id="66" name="Right hip" layer="70" visible="true" locked="false" x="-0.004" y="-0.04" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="67" name="Right knee" layer="70" visible="true" locked="false" x="-0.002" y="-0.0605" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="68" name="Right thigh" layer="65" visible="true" locked="false" a="66" b="67" length="0.020597329924045976" width="0" bone="true" rest-angle="-3.0443394553382275" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="69" name="Right ankle" layer="70" visible="true" locked="false" x="-0.004" y="-0.0805" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="70" name="Right shin" layer="65" visible="true" locked="false" a="67" b="69" length="0.020099751242241785" width="0" bone="true" rest-angle="-0.19692185074272772" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <joint id="71" name="Right toes" layer="70" visible="true" locked="false" x="0.009000000000000001" y="-0.0835" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="72" name="Right foot" layer="65" visible="true" locked="false" a="69" b="71" length="0.013341664064126336" width="0" bone="true" rest-angle="1.4436661312321726" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <skin id="73" name="Right leg skin" layer="0" visible="true" locked="false" target="5">
        <vertices>
          <vertex x="303.9" y="729.98" b1="72" w1="1" />
          <vertex x="304.54" y="729.12" b1="72" w1="1" />
          <vertex x="309.39" y="728.13" b1="72" w1="1" />
          <vertex x="313.2" y="724.19" b1="72" w1="1" />
          <vertex x="313.23" y="721.3" b1="72" w1="1" />
          <vertex x="314.09" y="720.52" b1="72" w1="1" />
          <vertex x="314.09" y="710.96" b1="72" w1="1" />
          <vertex x="313.23" y="710.18" b1="72" w1="1" />
          <vertex x="313.21" y="707.34" b1="72" w1="1" />
          <vertex x="311.49" y="704.97" b1="72" w1="1" />
          <vertex x="311.28" y="702.61" b1="72" w1="1" />
          <vertex x="309.43" y="700.77" b1="72" w1="1" />
          <vertex x="308.01" y="700.62" b1="72" w1="1" />
          <vertex x="306.93" y="697.39" b1="72" w1="0.989" b2="70" w2="0.011" />
          <vertex x="304.54" y="696.28" b1="72" w1="0.983" b2="70" w2="0.017" />
          <vertex x="302.48" y="693.82" b1="72" w1="0.97" b2="70" w2="0.03" />
          <vertex x="300.19" y="693.67" b1="72" w1="0.967" b2="70" w2="0.033" />
          <vertex x="296.72" y="691.94" b1="72" w1="0.95" b2="70" w2="0.05" />
          <vertex x="296.39" y="690.35" b1="72" w1="0.937" b2="70" w2="0.063" />
          <vertex x="294.11" y="690.2" b1="72" w1="0.931" b2="70" w2="0.069" />
          <vertex x="291.92" y="688.53" b1="72" w1="0.908" b2="70" w2="0.092" />
          <vertex x="285.42" y="687.59" b1="72" w1="0.858" b2="70" w2="0.142" />
          <vertex x="284.84" y="686.75" b1="72" w1="0.844" b2="70" w2="0.156" />
          <vertex x="280.21" y="686.72" b1="72" w1="0.81" b2="70" w2="0.19" />
          <vertex x="279.43" y="685.85" b1="72" w1="0.787" b2="70" w2="0.213" />
          <vertex x="273.74" y="685.85" b1="72" w1="0.699" b2="70" w2="0.301" />
          <vertex x="268.05" y="685.85" b1="72" w1="0.555" b2="70" w2="0.445" />
          <vertex x="268.05" y="682.2" b1="70" w1="0.61" b2="72" w2="0.381" b3="68" w3="0.009" />
          <vertex x="269.78" y="681.42" b1="70" w1="0.627" b2="72" w2="0.362" b3="68" w3="0.011" />
          <vertex x="269.78" y="673.52" b1="70" w1="0.742" b2="72" w2="0.23" b3="68" w3="0.028" />
          <vertex x="270.63" y="672.93" b1="70" w1="0.747" b2="72" w2="0.223" b3="68" w3="0.03" />
          <vertex x="271.08" y="665.84" b1="70" w1="0.796" b2="72" w2="0.155" b3="68" w3="0.049" />
          <vertex x="271.52" y="658.75" b1="70" w1="0.827" b2="68" w2="0.088" b3="72" w3="0.085" />
          <vertex x="272.37" y="658.16" b1="70" w1="0.827" b2="68" w2="0.092" b3="72" w3="0.082" />
          <vertex x="272.39" y="652.67" b1="70" w1="0.823" b2="68" w2="0.122" b3="72" w3="0.055" />
          <vertex x="273.26" y="651.88" b1="70" w1="0.821" b2="68" w2="0.127" b3="72" w3="0.053" />
          <vertex x="273.69" y="644.45" b1="70" w1="0.797" b2="68" w2="0.169" b3="72" w3="0.034" />
          <vertex x="274.13" y="637.03" b1="70" w1="0.72" b2="68" w2="0.267" b3="72" w3="0.013" />
          <vertex x="274.97" y="636.44" b1="70" w1="0.711" b2="68" w2="0.276" b3="72" w3="0.012" />
          <vertex x="275" y="631.81" b1="70" w1="0.659" b2="68" w2="0.336" b3="72" w3="0.005" />
          <vertex x="276.71" y="631.23" b1="70" w1="0.645" b2="68" w2="0.351" b3="72" w3="0.004" />
          <vertex x="276.74" y="625.73" b1="70" w1="0.572" b2="68" w2="0.428" />
          <vertex x="277.58" y="625.15" b1="70" w1="0.56" b2="68" w2="0.44" />
          <vertex x="278.03" y="616.75" b1="68" w1="0.615" b2="70" w2="0.385" />
          <vertex x="278.47" y="608.36" b1="68" w1="0.741" b2="70" w2="0.259" />
          <vertex x="279.34" y="607.57" b1="68" w1="0.748" b2="70" w2="0.252" />
          <vertex x="279.34" y="601.01" b1="68" w1="0.795" b2="70" w2="0.205" />
          <vertex x="279.34" y="594.46" b1="68" w1="0.855" b2="70" w2="0.145" />
          <vertex x="280.21" y="593.67" b1="68" w1="0.862" b2="70" w2="0.138" />
          <vertex x="280.21" y="582.96" b1="68" w1="0.92" b2="70" w2="0.08" />
          <vertex x="280.21" y="572.24" b1="68" w1="0.955" b2="70" w2="0.045" />
          <vertex x="280.21" y="561.53" b1="68" w1="0.977" b2="70" w2="0.023" />
          <vertex x="279.34" y="560.75" b1="68" w1="0.978" b2="70" w2="0.022" />
          <vertex x="279.34" y="552.88" b1="68" w1="0.989" b2="70" w2="0.011" />
          <vertex x="279.34" y="545.02" b1="68" w1="0.997" b2="70" w2="0.003" />
          <vertex x="278.47" y="544.24" b1="68" w1="0.998" b2="70" w2="0.002" />
          <vertex x="278.47" y="533.73" b1="68" w1="1" />
          <vertex x="277.6" y="532.94" b1="68" w1="1" />
          <vertex x="277.55" y="529.09" b1="68" w1="1" />
          <vertex x="276.74" y="528.6" b1="68" w1="1" />
          <vertex x="276.52" y="526.24" b1="68" w1="1" />
          <vertex x="275" y="525.99" b1="68" w1="1" />
          <vertex x="274.94" y="523.88" b1="68" w1="1" />
          <vertex x="272.39" y="520.78" b1="68" w1="1" />
          <vertex x="272.27" y="518.54" b1="68" w1="1" />
          <vertex x="269.46" y="515.72" b1="68" w1="1" />
          <vertex x="268.05" y="515.57" b1="68" w1="1" />
          <vertex x="265.44" y="512.96" b1="68" w1="1" />
          <vertex x="265.23" y="511.47" b1="68" w1="1" />
          <vertex x="263.7" y="511.22" b1="68" w1="1" />
          <vertex x="262.39" y="509.56" b1="68" w1="1" />
          <vertex x="260.23" y="509.49" b1="68" w1="1" />
          <vertex x="257.9" y="507.77" b1="68" w1="1" />
          <vertex x="255.01" y="507.75" b1="68" w1="1" />
          <vertex x="254.43" y="506.9" b1="68" w1="1" />
          <vertex x="251.54" y="506.88" b1="68" w1="1" />
          <vertex x="250.95" y="505.17" b1="68" w1="1" />
          <vertex x="244.19" y="505.18" b1="68" w1="1" />
          <vertex x="237.44" y="505.2" b1="68" w1="1" />
          <vertex x="236.94" y="506.88" b1="68" w1="1" />
          <vertex x="233.09" y="506.93" b1="68" w1="1" />
          <vertex x="232.6" y="507.75" b1="68" w1="1" />
          <vertex x="230.63" y="507.76" b1="68" w1="1" />
          <vertex x="229.99" y="508.62" b1="68" w1="1" />
          <vertex x="226.01" y="509.61" b1="68" w1="1" />
          <vertex x="224.78" y="511.22" b1="68" w1="1" />
          <vertex x="222.54" y="511.35" b1="68" w1="1" />
          <vertex x="222.17" y="512.96" b1="68" w1="1" />
          <vertex x="216.96" y="518.17" b1="68" w1="1" />
          <vertex x="215.47" y="518.39" b1="68" w1="1" />
          <vertex x="215.22" y="520.78" b1="68" w1="1" />
          <vertex x="212.64" y="523.98" b1="68" w1="1" />
          <vertex x="212.62" y="525.99" b1="68" w1="1" />
          <vertex x="210.9" y="529.19" b1="68" w1="1" />
          <vertex x="210.88" y="532.94" b1="68" w1="1" />
          <vertex x="210.01" y="533.73" b1="68" w1="1" />
          <vertex x="210.01" y="541.98" b1="68" w1="0.998" b2="70" w2="0.002" />
          <vertex x="210.01" y="550.23" b1="68" w1="0.993" b2="70" w2="0.007" />
          <vertex x="210.88" y="551.02" b1="68" w1="0.993" b2="70" w2="0.007" />
          <vertex x="210.88" y="561.53" b1="68" w1="0.978" b2="70" w2="0.022" />
          <vertex x="211.75" y="562.31" b1="68" w1="0.976" b2="70" w2="0.024" />
          <vertex x="212.19" y="569.38" b1="68" w1="0.961" b2="70" w2="0.039" />
          <vertex x="212.63" y="576.45" b1="68" w1="0.946" b2="70" w2="0.054" />
          <vertex x="213.49" y="577.08" b1="68" w1="0.945" b2="70" w2="0.055" />
          <vertex x="213.93" y="582.84" b1="68" w1="0.916" b2="70" w2="0.084" />
          <vertex x="214.37" y="588.61" b1="68" w1="0.894" b2="70" w2="0.106" />
          <vertex x="215.22" y="589.24" b1="68" w1="0.891" b2="70" w2="0.109" />
          <vertex x="215.24" y="594.69" b1="68" w1="0.858" b2="70" w2="0.142" />
          <vertex x="216.96" y="595.32" b1="68" w1="0.851" b2="70" w2="0.149" />
          <vertex x="216.98" y="599.9" b1="68" w1="0.816" b2="70" w2="0.184" />
          <vertex x="217.83" y="600.54" b1="68" w1="0.81" b2="70" w2="0.19" />
          <vertex x="217.88" y="605.26" b1="68" w1="0.766" b2="70" w2="0.234" />
          <vertex x="218.7" y="605.75" b1="68" w1="0.76" b2="70" w2="0.24" />
          <vertex x="218.71" y="611.2" b1="68" w1="0.704" b2="70" w2="0.296" />
          <vertex x="219.57" y="611.83" b1="68" w1="0.696" b2="70" w2="0.304" />
          <vertex x="220.45" y="621.62" b1="68" w1="0.517" b2="70" w2="0.483" />
          <vertex x="221.31" y="622.26" b1="68" w1="0.501" b2="70" w2="0.499" />
          <vertex x="221.32" y="627.7" b1="70" w1="0.582" b2="68" w2="0.418" />
          <vertex x="222.17" y="628.34" b1="70" w1="0.593" b2="68" w2="0.407" />
          <vertex x="222.17" y="636.22" b1="70" w1="0.717" b2="68" w2="0.272" b3="72" w3="0.01" />
          <vertex x="222.17" y="644.09" b1="70" w1="0.797" b2="68" w2="0.178" b3="72" w3="0.025" />
          <vertex x="222.17" y="651.97" b1="70" w1="0.847" b2="68" w2="0.107" b3="72" w3="0.046" />
          <vertex x="221.33" y="652.56" b1="70" w1="0.848" b2="68" w2="0.104" b3="72" w3="0.048" />
          <vertex x="221.31" y="661.53" b1="70" w1="0.862" b2="72" w2="0.072" b3="68" w3="0.066" />
          <vertex x="220.46" y="662.11" b1="70" w1="0.862" b2="72" w2="0.074" b3="68" w3="0.064" />
          <vertex x="220.01" y="669.64" b1="70" w1="0.857" b2="72" w2="0.1" b3="68" w3="0.043" />
          <vertex x="219.57" y="677.17" b1="70" w1="0.834" b2="72" w2="0.145" b3="68" w3="0.021" />
          <vertex x="218.7" y="677.95" b1="70" w1="0.83" b2="72" w2="0.151" b3="68" w3="0.018" />
          <vertex x="218.7" y="684.98" b1="70" w1="0.794" b2="72" w2="0.2" b3="68" w3="0.005" />
          <vertex x="217.83" y="685.77" b1="70" w1="0.79" b2="72" w2="0.205" b3="68" w3="0.005" />
          <vertex x="217.83" y="693.67" b1="72" w1="0.659" b2="70" w2="0.341" />
          <vertex x="216.96" y="694.45" b1="72" w1="0.704" b2="70" w2="0.296" />
          <vertex x="216.96" y="704.97" b1="72" w1="1" />
          <vertex x="215.22" y="705.75" b1="72" w1="1" />
          <vertex x="215.25" y="713.28" b1="72" w1="1" />
          <vertex x="215.28" y="720.81" b1="72" w1="1" />
          <vertex x="216.96" y="721.3" b1="72" w1="1" />
          <vertex x="217.08" y="724.41" b1="72" w1="1" />
          <vertex x="221.52" y="728.87" b1="72" w1="1" />
          <vertex x="224.78" y="729.12" b1="72" w1="1" />
          <vertex x="225.56" y="729.99" b1="72" w1="1" />
          <vertex x="235.34" y="729.99" b1="72" w1="1" />
          <vertex x="245.11" y="729.99" b1="72" w1="1" />
          <vertex x="254.88" y="729.99" b1="72" w1="1" />
          <vertex x="264.66" y="729.99" b1="72" w1="1" />
          <vertex x="274.43" y="729.99" b1="72" w1="1" />
          <vertex x="284.21" y="729.99" b1="72" w1="1" />
          <vertex x="293.98" y="729.99" b1="72" w1="1" />
          <vertex x="303.76" y="729.99" b1="72" w1="1" />
          <vertex x="226.52" y="720.46" b1="72" w1="1" />
          <vertex x="237.53" y="720.46" b1="72" w1="1" />
          <vertex x="248.54" y="720.46" b1="72" w1="1" />
          <vertex x="259.54" y="720.46" b1="72" w1="1" />
          <vertex x="270.55" y="720.46" b1="72" w1="1" />
          <vertex x="281.56" y="720.46" b1="72" w1="1" />
          <vertex x="292.57" y="720.46" b1="72" w1="1" />
          <vertex x="303.57" y="720.46" b1="72" w1="1" />
          <vertex x="221.02" y="710.92" b1="72" w1="1" />
          <vertex x="232.03" y="710.92" b1="72" w1="1" />
          <vertex x="243.03" y="710.92" b1="72" w1="1" />
          <vertex x="254.04" y="710.92" b1="72" w1="1" />
          <vertex x="265.05" y="710.92" b1="72" w1="1" />
          <vertex x="276.05" y="710.92" b1="72" w1="1" />
          <vertex x="287.06" y="710.92" b1="72" w1="1" />
          <vertex x="298.07" y="710.92" b1="72" w1="1" />
          <vertex x="226.52" y="701.39" b1="72" w1="1" />
          <vertex x="237.53" y="701.39" b1="72" w1="1" />
          <vertex x="248.54" y="701.39" b1="72" w1="1" />
          <vertex x="259.54" y="701.39" b1="72" w1="1" />
          <vertex x="270.55" y="701.39" b1="72" w1="1" />
          <vertex x="281.56" y="701.39" b1="72" w1="1" />
          <vertex x="292.57" y="701.39" b1="72" w1="1" />
          <vertex x="232.03" y="691.86" b1="72" w1="0.558" b2="70" w2="0.442" />
          <vertex x="243.03" y="691.86" b1="72" w1="0.579" b2="70" w2="0.421" />
          <vertex x="254.04" y="691.86" b1="72" w1="0.664" b2="70" w2="0.336" />
          <vertex x="265.05" y="691.86" b1="72" w1="0.778" b2="70" w2="0.222" />
          <vertex x="276.05" y="691.86" b1="72" w1="0.869" b2="70" w2="0.131" />
          <vertex x="226.52" y="682.33" b1="70" w1="0.819" b2="72" w2="0.172" b3="68" w3="0.01" />
          <vertex x="237.53" y="682.33" b1="70" w1="0.828" b2="72" w2="0.168" b3="68" w3="0.004" />
          <vertex x="248.54" y="682.33" b1="70" w1="0.8" b2="72" w2="0.2" />
          <vertex x="259.54" y="682.33" b1="70" w1="0.678" b2="72" w2="0.318" b3="68" w3="0.005" />
          <vertex x="232.03" y="672.79" b1="70" w1="0.865" b2="72" w2="0.109" b3="68" w3="0.025" />
          <vertex x="243.03" y="672.79" b1="70" w1="0.879" b2="72" w2="0.106" b3="68" w3="0.015" />
          <vertex x="254.04" y="672.79" b1="70" w1="0.833" b2="72" w2="0.15" b3="68" w3="0.017" />
          <vertex x="237.53" y="663.26" b1="70" w1="0.889" b2="72" w2="0.065" b3="68" w3="0.046" />
          <vertex x="248.54" y="663.26" b1="70" w1="0.907" b2="72" w2="0.061" b3="68" w3="0.032" />
          <vertex x="259.54" y="663.26" b1="70" w1="0.855" b2="72" w2="0.098" b3="68" w3="0.047" />
          <vertex x="232.03" y="653.73" b1="70" w1="0.865" b2="68" w2="0.094" b3="72" w3="0.041" />
          <vertex x="243.03" y="653.73" b1="70" w1="0.893" b2="68" w2="0.074" b3="72" w3="0.033" />
          <vertex x="254.04" y="653.73" b1="70" w1="0.888" b2="68" w2="0.073" b3="72" w3="0.039" />
          <vertex x="265.05" y="653.73" b1="70" w1="0.845" b2="68" w2="0.101" b3="72" w3="0.054" />
          <vertex x="237.53" y="644.2" b1="70" w1="0.832" b2="68" w2="0.151" b3="72" w3="0.017" />
          <vertex x="248.54" y="644.2" b1="70" w1="0.873" b2="68" w2="0.116" b3="72" w3="0.011" />
          <vertex x="259.54" y="644.2" b1="70" w1="0.836" b2="68" w2="0.143" b3="72" w3="0.021" />
          <vertex x="232.03" y="634.66" b1="70" w1="0.724" b2="68" w2="0.27" b3="72" w3="0.006" />
          <vertex x="243.03" y="634.66" b1="70" w1="0.769" b2="68" w2="0.23" b3="72" w3="0.002" />
          <vertex x="254.04" y="634.66" b1="70" w1="0.787" b2="68" w2="0.212" b3="72" w3="0.001" />
          <vertex x="265.05" y="634.66" b1="70" w1="0.735" b2="68" w2="0.257" b3="72" w3="0.008" />
          <vertex x="237.53" y="625.13" b1="70" w1="0.594" b2="68" w2="0.406" />
          <vertex x="248.54" y="625.13" b1="70" w1="0.639" b2="68" w2="0.361" />
          <vertex x="259.54" y="625.13" b1="70" w1="0.61" b2="68" w2="0.39" />
          <vertex x="270.55" y="625.13" b1="70" w1="0.57" b2="68" w2="0.43" />
          <vertex x="232.03" y="615.6" b1="68" w1="0.616" b2="70" w2="0.384" />
          <vertex x="243.03" y="615.6" b1="68" w1="0.642" b2="70" w2="0.358" />
          <vertex x="254.04" y="615.6" b1="68" w1="0.671" b2="70" w2="0.329" />
          <vertex x="265.05" y="615.6" b1="68" w1="0.632" b2="70" w2="0.368" />
          <vertex x="226.52" y="606.06" b1="68" w1="0.759" b2="70" w2="0.241" />
          <vertex x="237.53" y="606.06" b1="68" w1="0.776" b2="70" w2="0.224" />
          <vertex x="248.54" y="606.06" b1="68" w1="0.818" b2="70" w2="0.182" />
          <vertex x="259.54" y="606.06" b1="68" w1="0.791" b2="70" w2="0.209" />
          <vertex x="270.55" y="606.06" b1="68" w1="0.76" b2="70" w2="0.24" />
          <vertex x="232.03" y="596.53" b1="68" w1="0.855" b2="70" w2="0.145" />
          <vertex x="243.03" y="596.53" b1="68" w1="0.884" b2="70" w2="0.116" />
          <vertex x="254.04" y="596.53" b1="68" w1="0.889" b2="70" w2="0.111" />
          <vertex x="265.05" y="596.53" b1="68" w1="0.859" b2="70" w2="0.141" />
          <vertex x="226.52" y="587" b1="68" w1="0.908" b2="70" w2="0.092" />
          <vertex x="237.53" y="587" b1="68" w1="0.925" b2="70" w2="0.075" />
          <vertex x="248.54" y="587" b1="68" w1="0.947" b2="70" w2="0.053" />
          <vertex x="259.54" y="587" b1="68" w1="0.926" b2="70" w2="0.074" />
          <vertex x="270.55" y="587" b1="68" w1="0.906" b2="70" w2="0.094" />
          <vertex x="221.02" y="577.47" b1="68" w1="0.943" b2="70" w2="0.057" />
          <vertex x="232.03" y="577.47" b1="68" w1="0.952" b2="70" w2="0.048" />
          <vertex x="243.03" y="577.47" b1="68" w1="0.967" b2="70" w2="0.033" />
          <vertex x="254.04" y="577.47" b1="68" w1="0.965" b2="70" w2="0.035" />
          <vertex x="265.05" y="577.47" b1="68" w1="0.949" b2="70" w2="0.051" />
          <vertex x="226.52" y="567.93" b1="68" w1="0.97" b2="70" w2="0.03" />
          <vertex x="237.53" y="567.93" b1="68" w1="0.981" b2="70" w2="0.019" />
          <vertex x="248.54" y="567.93" b1="68" w1="0.987" b2="70" w2="0.013" />
          <vertex x="259.54" y="567.93" b1="68" w1="0.978" b2="70" w2="0.022" />
          <vertex x="270.55" y="567.93" b1="68" w1="0.969" b2="70" w2="0.031" />
          <vertex x="221.02" y="558.4" b1="68" w1="0.983" b2="70" w2="0.017" />
          <vertex x="232.03" y="558.4" b1="68" w1="0.99" b2="70" w2="0.01" />
          <vertex x="243.03" y="558.4" b1="68" w1="0.997" b2="70" w2="0.003" />
          <vertex x="254.04" y="558.4" b1="68" w1="0.995" b2="70" w2="0.005" />
          <vertex x="265.05" y="558.4" b1="68" w1="0.988" b2="70" w2="0.012" />
          <vertex x="226.52" y="548.87" b1="68" w1="0.996" b2="70" w2="0.004" />
          <vertex x="237.53" y="548.87" b1="68" w1="1" />
          <vertex x="248.54" y="548.87" b1="68" w1="1" />
          <vertex x="259.54" y="548.87" b1="68" w1="0.999" b2="70" w2="0.001" />
          <vertex x="270.55" y="548.87" b1="68" w1="0.995" b2="70" w2="0.005" />
          <vertex x="221.02" y="539.34" b1="68" w1="1" />
          <vertex x="232.03" y="539.34" b1="68" w1="1" />
          <vertex x="243.03" y="539.34" b1="68" w1="1" />
          <vertex x="254.04" y="539.34" b1="68" w1="1" />
          <vertex x="265.05" y="539.34" b1="68" w1="1" />
          <vertex x="226.52" y="529.8" b1="68" w1="1" />
          <vertex x="237.53" y="529.8" b1="68" w1="1" />
          <vertex x="248.54" y="529.8" b1="68" w1="1" />
          <vertex x="259.54" y="529.8" b1="68" w1="1" />
          <vertex x="270.55" y="529.8" b1="68" w1="1" />
          <vertex x="232.03" y="520.27" b1="68" w1="1" />
          <vertex x="243.03" y="520.27" b1="68" w1="1" />
          <vertex x="254.04" y="520.27" b1="68" w1="1" />
          <vertex x="265.05" y="520.27" b1="68" w1="1" />
        </vertices>
        <triangles>
          <triangle a="92" b="93" c="94" />
          <triangle a="245" b="92" c="94" />
          <triangle a="245" b="94" c="240" />
          <triangle a="245" b="240" c="241" />
          <triangle a="246" b="245" c="241" />
          <triangle a="246" b="241" c="242" />
          <triangle a="247" b="246" c="242" />
          <triangle a="247" b="242" c="243" />
          <triangle a="248" b="247" c="243" />
          <triangle a="248" b="243" c="244" />
          <triangle a="249" b="248" c="244" />
          <triangle a="57" b="249" c="244" />
          <triangle a="58" b="59" c="57" />
          <triangle a="59" b="249" c="57" />
          <triangle a="59" b="61" c="249" />
          <triangle a="63" b="249" c="61" />
          <triangle a="62" b="63" c="61" />
          <triangle a="64" b="253" c="63" />
          <triangle a="63" b="253" c="249" />
          <triangle a="253" b="248" c="249" />
          <triangle a="253" b="252" c="248" />
          <triangle a="252" b="247" c="248" />
          <triangle a="252" b="251" c="247" />
          <triangle a="251" b="246" c="247" />
          <triangle a="251" b="250" c="246" />
          <triangle a="250" b="245" c="246" />
          <triangle a="250" b="88" c="245" />
          <triangle a="88" b="90" c="245" />
          <triangle a="90" b="92" c="245" />
          <triangle a="90" b="91" c="92" />
          <triangle a="88" b="89" c="90" />
          <triangle a="85" b="86" c="87" />
          <triangle a="85" b="87" c="250" />
          <triangle a="83" b="85" c="250" />
          <triangle a="81" b="83" c="250" />
          <triangle a="79" b="81" c="250" />
          <triangle a="79" b="250" c="251" />
          <triangle a="77" b="79" c="251" />
          <triangle a="75" b="77" c="251" />
          <triangle a="75" b="251" c="252" />
          <triangle a="73" b="75" c="252" />
          <triangle a="71" b="73" c="252" />
          <triangle a="69" b="71" c="252" />
          <triangle a="69" b="252" c="253" />
          <triangle a="67" b="69" c="253" />
          <triangle a="66" b="67" c="253" />
          <triangle a="65" b="66" c="253" />
          <triangle a="64" b="65" c="253" />
          <triangle a="68" b="69" c="67" />
          <triangle a="69" b="70" c="71" />
          <triangle a="71" b="72" c="73" />
          <triangle a="73" b="74" c="75" />
          <triangle a="75" b="76" c="77" />
          <triangle a="77" b="78" c="79" />
          <triangle a="79" b="80" c="81" />
          <triangle a="81" b="82" c="83" />
          <triangle a="83" b="84" c="85" />
          <triangle a="250" b="87" c="88" />
          <triangle a="60" b="61" c="59" />
          <triangle a="242" b="236" c="237" />
          <triangle a="243" b="242" c="237" />
          <triangle a="242" b="241" c="236" />
          <triangle a="243" b="237" c="238" />
          <triangle a="244" b="243" c="238" />
          <triangle a="57" b="244" c="55" />
          <triangle a="56" b="57" c="55" />
          <triangle a="94" b="96" c="240" />
          <triangle a="94" b="95" c="96" />
          <triangle a="237" b="236" c="232" />
          <triangle a="241" b="235" c="236" />
          <triangle a="241" b="240" c="235" />
          <triangle a="238" b="237" c="233" />
          <triangle a="244" b="238" c="239" />
          <triangle a="244" b="239" c="55" />
          <triangle a="237" b="232" c="233" />
          <triangle a="240" b="96" c="98" />
          <triangle a="54" b="55" c="239" />
          <triangle a="240" b="98" c="235" />
          <triangle a="236" b="231" c="232" />
          <triangle a="236" b="235" c="231" />
          <triangle a="96" b="97" c="98" />
          <triangle a="239" b="238" c="234" />
          <triangle a="238" b="233" c="234" />
          <triangle a="54" b="239" c="53" />
          <triangle a="233" b="232" c="227" />
          <triangle a="53" b="239" c="234" />
          <triangle a="235" b="98" c="230" />
          <triangle a="235" b="230" c="231" />
          <triangle a="232" b="231" c="226" />
          <triangle a="232" b="226" c="227" />
          <triangle a="234" b="233" c="228" />
          <triangle a="233" b="227" c="228" />
          <triangle a="53" b="234" c="52" />
          <triangle a="98" b="99" c="230" />
          <triangle a="231" b="230" c="225" />
          <triangle a="231" b="225" c="226" />
          <triangle a="99" b="100" c="230" />
          <triangle a="234" b="228" c="229" />
          <triangle a="227" b="226" c="222" />
          <triangle a="234" b="229" c="52" />
          <triangle a="228" b="227" c="223" />
          <triangle a="51" b="52" c="229" />
          <triangle a="230" b="100" c="101" />
          <triangle a="227" b="222" c="223" />
          <triangle a="230" b="101" c="225" />
          <triangle a="226" b="225" c="221" />
          <triangle a="51" b="229" c="50" />
          <triangle a="226" b="221" c="222" />
          <triangle a="229" b="228" c="224" />
          <triangle a="228" b="223" c="224" />
          <triangle a="223" b="222" c="217" />
          <triangle a="225" b="101" c="220" />
          <triangle a="50" b="229" c="224" />
          <triangle a="225" b="220" c="221" />
          <triangle a="101" b="102" c="103" />
          <triangle a="101" b="103" c="220" />
          <triangle a="222" b="221" c="216" />
          <triangle a="224" b="223" c="218" />
          <triangle a="222" b="216" c="217" />
          <triangle a="223" b="217" c="218" />
          <triangle a="50" b="224" c="49" />
          <triangle a="220" b="103" c="104" />
          <triangle a="221" b="220" c="215" />
          <triangle a="221" b="215" c="216" />
          <triangle a="224" b="218" c="219" />
          <triangle a="224" b="219" c="49" />
          <triangle a="220" b="104" c="215" />
          <triangle a="218" b="217" c="213" />
          <triangle a="217" b="216" c="212" />
          <triangle a="217" b="212" c="213" />
          <triangle a="104" b="106" c="215" />
          <triangle a="104" b="105" c="106" />
          <triangle a="219" b="218" c="214" />
          <triangle a="216" b="215" c="211" />
          <triangle a="49" b="219" c="48" />
          <triangle a="218" b="213" c="214" />
          <triangle a="216" b="211" c="212" />
          <triangle a="215" b="106" c="108" />
          <triangle a="219" b="47" c="48" />
          <triangle a="219" b="214" c="47" />
          <triangle a="215" b="108" c="211" />
          <triangle a="106" b="107" c="108" />
          <triangle a="213" b="212" c="208" />
          <triangle a="214" b="213" c="209" />
          <triangle a="211" b="108" c="110" />
          <triangle a="212" b="211" c="207" />
          <triangle a="47" b="214" c="46" />
          <triangle a="213" b="208" c="209" />
          <triangle a="212" b="207" c="208" />
          <triangle a="108" b="109" c="110" />
          <triangle a="211" b="110" c="206" />
          <triangle a="214" b="210" c="46" />
          <triangle a="214" b="209" c="210" />
          <triangle a="211" b="206" c="207" />
          <triangle a="110" b="111" c="112" />
          <triangle a="110" b="112" c="206" />
          <triangle a="46" b="210" c="44" />
          <triangle a="46" b="44" c="45" />
          <triangle a="209" b="208" c="204" />
          <triangle a="208" b="207" c="203" />
          <triangle a="206" b="112" c="114" />
          <triangle a="210" b="209" c="205" />
          <triangle a="112" b="113" c="114" />
          <triangle a="207" b="206" c="202" />
          <triangle a="208" b="203" c="204" />
          <triangle a="44" b="210" c="43" />
          <triangle a="209" b="204" c="205" />
          <triangle a="206" b="114" c="202" />
          <triangle a="207" b="202" c="203" />
          <triangle a="210" b="205" c="43" />
          <triangle a="202" b="114" c="115" />
          <triangle a="205" b="204" c="200" />
          <triangle a="43" b="205" c="201" />
          <triangle a="204" b="203" c="199" />
          <triangle a="203" b="202" c="198" />
          <triangle a="202" b="115" c="116" />
          <triangle a="202" b="116" c="198" />
          <triangle a="43" b="201" c="42" />
          <triangle a="205" b="200" c="201" />
          <triangle a="204" b="199" c="200" />
          <triangle a="203" b="198" c="199" />
          <triangle a="116" b="117" c="118" />
          <triangle a="116" b="118" c="198" />
          <triangle a="201" b="41" c="42" />
          <triangle a="41" b="201" c="39" />
          <triangle a="41" b="39" c="40" />
          <triangle a="198" b="118" c="194" />
          <triangle a="201" b="200" c="197" />
          <triangle a="201" b="197" c="39" />
          <triangle a="199" b="198" c="195" />
          <triangle a="200" b="199" c="196" />
          <triangle a="118" b="119" c="194" />
          <triangle a="198" b="194" c="195" />
          <triangle a="39" b="37" c="38" />
          <triangle a="200" b="196" c="197" />
          <triangle a="39" b="197" c="37" />
          <triangle a="199" b="195" c="196" />
          <triangle a="194" b="119" c="120" />
          <triangle a="37" b="197" c="36" />
          <triangle a="195" b="194" c="191" />
          <triangle a="197" b="196" c="193" />
          <triangle a="194" b="120" c="191" />
          <triangle a="196" b="195" c="192" />
          <triangle a="197" b="193" c="36" />
          <triangle a="195" b="191" c="192" />
          <triangle a="196" b="192" c="193" />
          <triangle a="191" b="120" c="187" />
          <triangle a="36" b="193" c="190" />
          <triangle a="36" b="34" c="35" />
          <triangle a="120" b="121" c="187" />
          <triangle a="36" b="190" c="34" />
          <triangle a="192" b="191" c="188" />
          <triangle a="193" b="192" c="189" />
          <triangle a="191" b="187" c="188" />
          <triangle a="193" b="189" c="190" />
          <triangle a="192" b="188" c="189" />
          <triangle a="34" b="190" c="32" />
          <triangle a="121" b="122" c="123" />
          <triangle a="187" b="121" c="123" />
          <triangle a="34" b="32" c="33" />
          <triangle a="188" b="187" c="184" />
          <triangle a="190" b="189" c="186" />
          <triangle a="187" b="123" c="184" />
          <triangle a="189" b="188" c="185" />
          <triangle a="32" b="190" c="186" />
          <triangle a="188" b="184" c="185" />
          <triangle a="189" b="185" c="186" />
          <triangle a="123" b="124" c="125" />
          <triangle a="184" b="123" c="181" />
          <triangle a="32" b="186" c="31" />
          <triangle a="123" b="125" c="181" />
          <triangle a="185" b="184" c="182" />
          <triangle a="184" b="181" c="182" />
          <triangle a="186" b="185" c="183" />
          <triangle a="181" b="125" c="126" />
          <triangle a="185" b="182" c="183" />
          <triangle a="31" b="186" c="29" />
          <triangle a="182" b="181" c="178" />
          <triangle a="186" b="183" c="29" />
          <triangle a="181" b="126" c="177" />
          <triangle a="181" b="177" c="178" />
          <triangle a="126" b="127" c="177" />
          <triangle a="183" b="182" c="179" />
          <triangle a="31" b="29" c="30" />
          <triangle a="182" b="178" c="179" />
          <triangle a="127" b="128" c="177" />
          <triangle a="178" b="177" c="172" />
          <triangle a="177" b="128" c="172" />
          <triangle a="29" b="183" c="180" />
          <triangle a="128" b="129" c="130" />
          <triangle a="183" b="179" c="180" />
          <triangle a="179" b="178" c="173" />
          <triangle a="128" b="130" c="172" />
          <triangle a="178" b="172" c="173" />
          <triangle a="172" b="130" c="165" />
          <triangle a="130" b="131" c="165" />
          <triangle a="29" b="180" c="27" />
          <triangle a="173" b="172" c="166" />
          <triangle a="29" b="27" c="28" />
          <triangle a="179" b="173" c="174" />
          <triangle a="131" b="132" c="165" />
          <triangle a="172" b="165" c="166" />
          <triangle a="180" b="179" c="174" />
          <triangle a="165" b="132" c="157" />
          <triangle a="132" b="133" c="157" />
          <triangle a="133" b="134" c="157" />
          <triangle a="166" b="165" c="158" />
          <triangle a="165" b="157" c="158" />
          <triangle a="157" b="134" c="136" />
          <triangle a="134" b="135" c="136" />
          <triangle a="27" b="180" c="26" />
          <triangle a="157" b="136" c="149" />
          <triangle a="173" b="166" c="167" />
          <triangle a="158" b="157" c="149" />
          <triangle a="149" b="136" c="137" />
          <triangle a="174" b="173" c="167" />
          <triangle a="149" b="137" c="138" />
          <triangle a="180" b="174" c="175" />
          <triangle a="149" b="138" c="139" />
          <triangle a="149" b="139" c="140" />
          <triangle a="166" b="158" c="159" />
          <triangle a="158" b="149" c="150" />
          <triangle a="26" b="180" c="175" />
          <triangle a="149" b="140" c="141" />
          <triangle a="167" b="166" c="159" />
          <triangle a="150" b="149" c="141" />
          <triangle a="159" b="158" c="150" />
          <triangle a="174" b="167" c="168" />
          <triangle a="175" b="174" c="168" />
          <triangle a="150" b="141" c="142" />
          <triangle a="159" b="150" c="151" />
          <triangle a="26" b="175" c="176" />
          <triangle a="151" b="150" c="142" />
          <triangle a="167" b="159" c="160" />
          <triangle a="25" b="26" c="176" />
          <triangle a="160" b="159" c="151" />
          <triangle a="168" b="167" c="160" />
          <triangle a="175" b="168" c="169" />
          <triangle a="151" b="142" c="143" />
          <triangle a="176" b="175" c="169" />
          <triangle a="24" b="25" c="176" />
          <triangle a="160" b="151" c="152" />
          <triangle a="152" b="151" c="143" />
          <triangle a="168" b="160" c="161" />
          <triangle a="23" b="24" c="176" />
          <triangle a="169" b="168" c="161" />
          <triangle a="161" b="160" c="152" />
          <triangle a="21" b="23" c="176" />
          <triangle a="152" b="143" c="144" />
          <triangle a="176" b="169" c="170" />
          <triangle a="21" b="22" c="23" />
          <triangle a="21" b="176" c="170" />
          <triangle a="161" b="152" c="153" />
          <triangle a="153" b="152" c="144" />
          <triangle a="169" b="161" c="162" />
          <triangle a="170" b="169" c="162" />
          <triangle a="153" b="144" c="145" />
          <triangle a="162" b="161" c="153" />
          <triangle a="21" b="170" c="171" />
          <triangle a="20" b="21" c="171" />
          <triangle a="154" b="153" c="145" />
          <triangle a="19" b="20" c="171" />
          <triangle a="162" b="153" c="154" />
          <triangle a="18" b="19" c="17" />
          <triangle a="170" b="162" c="163" />
          <triangle a="17" b="19" c="171" />
          <triangle a="171" b="170" c="163" />
          <triangle a="154" b="145" c="146" />
          <triangle a="16" b="17" c="171" />
          <triangle a="163" b="162" c="154" />
          <triangle a="14" b="16" c="171" />
          <triangle a="14" b="15" c="16" />
          <triangle a="12" b="14" c="171" />
          <triangle a="155" b="154" c="146" />
          <triangle a="171" b="163" c="164" />
          <triangle a="13" b="14" c="12" />
          <triangle a="12" b="171" c="164" />
          <triangle a="163" b="154" c="155" />
          <triangle a="10" b="11" c="12" />
          <triangle a="155" b="146" c="147" />
          <triangle a="10" b="12" c="9" />
          <triangle a="164" b="163" c="155" />
          <triangle a="9" b="12" c="164" />
          <triangle a="8" b="9" c="7" />
          <triangle a="9" b="164" c="7" />
          <triangle a="156" b="155" c="147" />
          <triangle a="164" b="155" c="156" />
          <triangle a="7" b="164" c="156" />
          <triangle a="156" b="147" c="148" />
          <triangle a="6" b="7" c="4" />
          <triangle a="6" b="4" c="5" />
          <triangle a="7" b="156" c="4" />
          <triangle a="4" b="156" c="3" />
          <triangle a="1" b="148" c="0" />
          <triangle a="156" b="148" c="1" />
          <triangle a="156" b="2" c="3" />
          <triangle a="156" b="1" c="2" />
        </triangles>
      </skin>
      <limb-target id="74" name="Right foot target" layer="80" visible="true" locked="false" target="69" side="clockwise" chain="2" level="true" planted="true" stretches="false" />
      <skin id="75" name="Mouth skin" layer="0" visible="true" locked="false" target="19">
        <vertices>
          <vertex x="310.32" y="336.35" b1="26" w1="1" />
          <vertex x="310.44" y="336.21" b1="26" w1="1" />
          <vertex x="310.44" y="335.36" b1="26" w1="1" />
          <vertex x="311.87" y="335.36" b1="26" w1="1" />
          <vertex x="313.3" y="335.36" b1="26" w1="1" />
          <vertex x="313.42" y="335.21" b1="26" w1="1" />
          <vertex x="313.42" y="334.37" b1="26" w1="1" />
          <vertex x="315.34" y="334.34" b1="26" w1="1" />
          <vertex x="315.41" y="333.37" b1="26" w1="1" />
          <vertex x="316.39" y="333.29" b1="26" w1="1" />
          <vertex x="316.4" y="332.38" b1="26" w1="1" />
          <vertex x="317.37" y="332.32" b1="26" w1="1" />
          <vertex x="317.4" y="331.39" b1="26" w1="1" />
          <vertex x="319.29" y="331.38" b1="26" w1="1" />
          <vertex x="319.39" y="330.39" b1="26" w1="1" />
          <vertex x="320.35" y="330.33" b1="26" w1="1" />
          <vertex x="320.38" y="328.4" b1="26" w1="1" />
          <vertex x="321.3" y="328.38" b1="26" w1="1" />
          <vertex x="321.37" y="327.41" b1="26" w1="1" />
          <vertex x="322.35" y="327.32" b1="26" w1="1" />
          <vertex x="322.37" y="326.42" b1="26" w1="1" />
          <vertex x="323.33" y="326.35" b1="26" w1="1" />
          <vertex x="323.36" y="324.43" b1="26" w1="1" />
          <vertex x="324.52" y="324.32" b1="26" w1="1" />
          <vertex x="324.5" y="322.38" b1="26" w1="1" />
          <vertex x="324.48" y="320.45" b1="26" w1="1" />
          <vertex x="324.46" y="318.52" b1="26" w1="1" />
          <vertex x="322.32" y="318.52" b1="26" w1="1" />
          <vertex x="320.18" y="318.51" b1="26" w1="1" />
          <vertex x="318.05" y="318.51" b1="26" w1="1" />
          <vertex x="315.91" y="318.5" b1="26" w1="1" />
          <vertex x="313.77" y="318.5" b1="26" w1="1" />
          <vertex x="313.62" y="318.61" b1="26" w1="1" />
          <vertex x="313.62" y="319.49" b1="26" w1="1" />
          <vertex x="311.49" y="319.5" b1="26" w1="1" />
          <vertex x="309.36" y="319.5" b1="26" w1="1" />
          <vertex x="307.23" y="319.51" b1="26" w1="1" />
          <vertex x="305.1" y="319.51" b1="26" w1="1" />
          <vertex x="302.97" y="319.52" b1="26" w1="1" />
          <vertex x="300.84" y="319.52" b1="26" w1="1" />
          <vertex x="298.7" y="319.53" b1="26" w1="1" />
          <vertex x="296.57" y="319.54" b1="26" w1="1" />
          <vertex x="294.44" y="319.54" b1="26" w1="1" />
          <vertex x="292.31" y="319.55" b1="26" w1="1" />
          <vertex x="290.18" y="319.55" b1="26" w1="1" />
          <vertex x="288.05" y="319.56" b1="26" w1="1" />
          <vertex x="285.92" y="319.56" b1="26" w1="1" />
          <vertex x="283.79" y="319.57" b1="26" w1="1" />
          <vertex x="281.66" y="319.58" b1="26" w1="1" />
          <vertex x="281.66" y="321.5" b1="26" w1="1" />
          <vertex x="281.66" y="323.43" b1="26" w1="1" />
          <vertex x="281.67" y="325.35" b1="26" w1="1" />
          <vertex x="282.64" y="325.42" b1="26" w1="1" />
          <vertex x="282.72" y="326.4" b1="26" w1="1" />
          <vertex x="283.63" y="326.42" b1="26" w1="1" />
          <vertex x="283.66" y="328.33" b1="26" w1="1" />
          <vertex x="284.63" y="328.4" b1="26" w1="1" />
          <vertex x="284.67" y="329.35" b1="26" w1="1" />
          <vertex x="285.62" y="329.4" b1="26" w1="1" />
          <vertex x="285.64" y="330.32" b1="26" w1="1" />
          <vertex x="286.61" y="330.39" b1="26" w1="1" />
          <vertex x="286.64" y="331.32" b1="26" w1="1" />
          <vertex x="287.61" y="331.39" b1="26" w1="1" />
          <vertex x="287.63" y="332.31" b1="26" w1="1" />
          <vertex x="288.6" y="332.38" b1="26" w1="1" />
          <vertex x="288.69" y="333.36" b1="26" w1="1" />
          <vertex x="290.59" y="333.37" b1="26" w1="1" />
          <vertex x="290.63" y="334.32" b1="26" w1="1" />
          <vertex x="292.58" y="334.37" b1="26" w1="1" />
          <vertex x="292.69" y="335.36" b1="26" w1="1" />
          <vertex x="294.13" y="335.36" b1="26" w1="1" />
          <vertex x="295.56" y="335.36" b1="26" w1="1" />
          <vertex x="295.67" y="336.35" b1="26" w1="1" />
          <vertex x="297.76" y="336.35" b1="26" w1="1" />
          <vertex x="299.85" y="336.35" b1="26" w1="1" />
          <vertex x="301.94" y="336.35" b1="26" w1="1" />
          <vertex x="304.03" y="336.35" b1="26" w1="1" />
          <vertex x="306.11" y="336.35" b1="26" w1="1" />
          <vertex x="308.2" y="336.36" b1="26" w1="1" />
          <vertex x="310.29" y="336.36" b1="26" w1="1" />
          <vertex x="298.4" y="334.42" b1="26" w1="1" />
          <vertex x="300.63" y="334.42" b1="26" w1="1" />
          <vertex x="302.86" y="334.42" b1="26" w1="1" />
          <vertex x="305.09" y="334.42" b1="26" w1="1" />
          <vertex x="307.32" y="334.42" b1="26" w1="1" />
          <vertex x="309.55" y="334.42" b1="26" w1="1" />
          <vertex x="292.82" y="332.49" b1="26" w1="1" />
          <vertex x="295.05" y="332.49" b1="26" w1="1" />
          <vertex x="297.28" y="332.49" b1="26" w1="1" />
          <vertex x="299.51" y="332.49" b1="26" w1="1" />
          <vertex x="301.74" y="332.49" b1="26" w1="1" />
          <vertex x="303.98" y="332.49" b1="26" w1="1" />
          <vertex x="306.21" y="332.49" b1="26" w1="1" />
          <vertex x="308.44" y="332.49" b1="26" w1="1" />
          <vertex x="310.67" y="332.49" b1="26" w1="1" />
          <vertex x="312.9" y="332.49" b1="26" w1="1" />
          <vertex x="289.47" y="330.56" b1="26" w1="1" />
          <vertex x="291.7" y="330.56" b1="26" w1="1" />
          <vertex x="293.93" y="330.56" b1="26" w1="1" />
          <vertex x="296.16" y="330.56" b1="26" w1="1" />
          <vertex x="298.4" y="330.56" b1="26" w1="1" />
          <vertex x="300.63" y="330.56" b1="26" w1="1" />
          <vertex x="302.86" y="330.56" b1="26" w1="1" />
          <vertex x="305.09" y="330.56" b1="26" w1="1" />
          <vertex x="307.32" y="330.56" b1="26" w1="1" />
          <vertex x="309.55" y="330.56" b1="26" w1="1" />
          <vertex x="311.79" y="330.56" b1="26" w1="1" />
          <vertex x="314.02" y="330.56" b1="26" w1="1" />
          <vertex x="316.25" y="330.56" b1="26" w1="1" />
          <vertex x="288.35" y="328.63" b1="26" w1="1" />
          <vertex x="290.58" y="328.63" b1="26" w1="1" />
          <vertex x="292.82" y="328.63" b1="26" w1="1" />
          <vertex x="295.05" y="328.63" b1="26" w1="1" />
          <vertex x="297.28" y="328.63" b1="26" w1="1" />
          <vertex x="299.51" y="328.63" b1="26" w1="1" />
          <vertex x="301.74" y="328.63" b1="26" w1="1" />
          <vertex x="303.98" y="328.63" b1="26" w1="1" />
          <vertex x="306.21" y="328.63" b1="26" w1="1" />
          <vertex x="308.44" y="328.63" b1="26" w1="1" />
          <vertex x="310.67" y="328.63" b1="26" w1="1" />
          <vertex x="312.9" y="328.63" b1="26" w1="1" />
          <vertex x="315.13" y="328.63" b1="26" w1="1" />
          <vertex x="317.37" y="328.63" b1="26" w1="1" />
          <vertex x="285.01" y="326.69" b1="26" w1="1" />
          <vertex x="287.24" y="326.69" b1="26" w1="1" />
          <vertex x="289.47" y="326.69" b1="26" w1="1" />
          <vertex x="291.7" y="326.69" b1="26" w1="1" />
          <vertex x="293.93" y="326.69" b1="26" w1="1" />
          <vertex x="296.16" y="326.69" b1="26" w1="1" />
          <vertex x="298.4" y="326.69" b1="26" w1="1" />
          <vertex x="300.63" y="326.69" b1="26" w1="1" />
          <vertex x="302.86" y="326.69" b1="26" w1="1" />
          <vertex x="305.09" y="326.69" b1="26" w1="1" />
          <vertex x="307.32" y="326.69" b1="26" w1="1" />
          <vertex x="309.55" y="326.69" b1="26" w1="1" />
          <vertex x="311.79" y="326.69" b1="26" w1="1" />
          <vertex x="314.02" y="326.69" b1="26" w1="1" />
          <vertex x="316.25" y="326.69" b1="26" w1="1" />
          <vertex x="318.48" y="326.69" b1="26" w1="1" />
          <vertex x="283.89" y="324.76" b1="26" w1="1" />
          <vertex x="286.12" y="324.76" b1="26" w1="1" />
          <vertex x="288.35" y="324.76" b1="26" w1="1" />
          <vertex x="290.58" y="324.76" b1="26" w1="1" />
          <vertex x="292.82" y="324.76" b1="26" w1="1" />
          <vertex x="295.05" y="324.76" b1="26" w1="1" />
          <vertex x="297.28" y="324.76" b1="26" w1="1" />
          <vertex x="299.51" y="324.76" b1="26" w1="1" />
          <vertex x="301.74" y="324.76" b1="26" w1="1" />
          <vertex x="303.98" y="324.76" b1="26" w1="1" />
          <vertex x="306.21" y="324.76" b1="26" w1="1" />
          <vertex x="308.44" y="324.76" b1="26" w1="1" />
          <vertex x="310.67" y="324.76" b1="26" w1="1" />
          <vertex x="312.9" y="324.76" b1="26" w1="1" />
          <vertex x="315.13" y="324.76" b1="26" w1="1" />
          <vertex x="317.37" y="324.76" b1="26" w1="1" />
          <vertex x="319.6" y="324.76" b1="26" w1="1" />
          <vertex x="321.83" y="324.76" b1="26" w1="1" />
          <vertex x="285.01" y="322.83" b1="26" w1="1" />
          <vertex x="287.24" y="322.83" b1="26" w1="1" />
          <vertex x="289.47" y="322.83" b1="26" w1="1" />
          <vertex x="291.7" y="322.83" b1="26" w1="1" />
          <vertex x="293.93" y="322.83" b1="26" w1="1" />
          <vertex x="296.16" y="322.83" b1="26" w1="1" />
          <vertex x="298.4" y="322.83" b1="26" w1="1" />
          <vertex x="300.63" y="322.83" b1="26" w1="1" />
          <vertex x="302.86" y="322.83" b1="26" w1="1" />
          <vertex x="305.09" y="322.83" b1="26" w1="1" />
          <vertex x="307.32" y="322.83" b1="26" w1="1" />
          <vertex x="309.55" y="322.83" b1="26" w1="1" />
          <vertex x="311.79" y="322.83" b1="26" w1="1" />
          <vertex x="314.02" y="322.83" b1="26" w1="1" />
          <vertex x="316.25" y="322.83" b1="26" w1="1" />
          <vertex x="318.48" y="322.83" b1="26" w1="1" />
          <vertex x="320.71" y="322.83" b1="26" w1="1" />
          <vertex x="322.95" y="322.83" b1="26" w1="1" />
          <vertex x="283.89" y="320.89" b1="26" w1="1" />
          <vertex x="286.12" y="320.89" b1="26" w1="1" />
          <vertex x="288.35" y="320.89" b1="26" w1="1" />
          <vertex x="290.58" y="320.89" b1="26" w1="1" />
          <vertex x="292.82" y="320.89" b1="26" w1="1" />
          <vertex x="295.05" y="320.89" b1="26" w1="1" />
          <vertex x="297.28" y="320.89" b1="26" w1="1" />
          <vertex x="299.51" y="320.89" b1="26" w1="1" />
          <vertex x="301.74" y="320.89" b1="26" w1="1" />
          <vertex x="303.98" y="320.89" b1="26" w1="1" />
          <vertex x="306.21" y="320.89" b1="26" w1="1" />
          <vertex x="308.44" y="320.89" b1="26" w1="1" />
          <vertex x="310.67" y="320.89" b1="26" w1="1" />
          <vertex x="312.9" y="320.89" b1="26" w1="1" />
          <vertex x="315.13" y="320.89" b1="26" w1="1" />
          <vertex x="317.37" y="320.89" b1="26" w1="1" />
          <vertex x="319.6" y="320.89" b1="26" w1="1" />
          <vertex x="321.83" y="320.89" b1="26" w1="1" />
        </vertices>
        <triangles>
          <triangle a="175" b="49" c="50" />
          <triangle a="175" b="50" c="157" />
          <triangle a="176" b="175" c="157" />
          <triangle a="176" b="157" c="158" />
          <triangle a="177" b="176" c="158" />
          <triangle a="177" b="158" c="159" />
          <triangle a="178" b="177" c="159" />
          <triangle a="178" b="159" c="160" />
          <triangle a="179" b="178" c="160" />
          <triangle a="179" b="160" c="161" />
          <triangle a="180" b="179" c="161" />
          <triangle a="180" b="161" c="162" />
          <triangle a="181" b="180" c="162" />
          <triangle a="181" b="162" c="163" />
          <triangle a="182" b="181" c="163" />
          <triangle a="182" b="163" c="164" />
          <triangle a="183" b="182" c="164" />
          <triangle a="183" b="164" c="165" />
          <triangle a="184" b="183" c="165" />
          <triangle a="184" b="165" c="166" />
          <triangle a="185" b="184" c="166" />
          <triangle a="185" b="166" c="167" />
          <triangle a="186" b="185" c="167" />
          <triangle a="186" b="167" c="168" />
          <triangle a="187" b="186" c="168" />
          <triangle a="187" b="168" c="169" />
          <triangle a="188" b="187" c="169" />
          <triangle a="188" b="169" c="170" />
          <triangle a="189" b="188" c="170" />
          <triangle a="189" b="170" c="171" />
          <triangle a="190" b="189" c="171" />
          <triangle a="190" b="171" c="172" />
          <triangle a="191" b="190" c="172" />
          <triangle a="191" b="172" c="173" />
          <triangle a="192" b="191" c="173" />
          <triangle a="192" b="173" c="174" />
          <triangle a="25" b="192" c="174" />
          <triangle a="25" b="174" c="24" />
          <triangle a="26" b="27" c="25" />
          <triangle a="27" b="192" c="25" />
          <triangle a="27" b="28" c="192" />
          <triangle a="28" b="191" c="192" />
          <triangle a="28" b="29" c="191" />
          <triangle a="29" b="190" c="191" />
          <triangle a="29" b="30" c="190" />
          <triangle a="30" b="189" c="190" />
          <triangle a="30" b="33" c="189" />
          <triangle a="33" b="188" c="189" />
          <triangle a="33" b="34" c="188" />
          <triangle a="34" b="187" c="188" />
          <triangle a="34" b="35" c="187" />
          <triangle a="35" b="186" c="187" />
          <triangle a="35" b="36" c="186" />
          <triangle a="36" b="185" c="186" />
          <triangle a="36" b="37" c="185" />
          <triangle a="37" b="184" c="185" />
          <triangle a="37" b="38" c="184" />
          <triangle a="38" b="183" c="184" />
          <triangle a="38" b="39" c="183" />
          <triangle a="39" b="182" c="183" />
          <triangle a="39" b="40" c="182" />
          <triangle a="40" b="181" c="182" />
          <triangle a="40" b="41" c="181" />
          <triangle a="41" b="180" c="181" />
          <triangle a="41" b="42" c="180" />
          <triangle a="42" b="179" c="180" />
          <triangle a="42" b="43" c="179" />
          <triangle a="43" b="178" c="179" />
          <triangle a="43" b="44" c="178" />
          <triangle a="44" b="177" c="178" />
          <triangle a="44" b="45" c="177" />
          <triangle a="45" b="176" c="177" />
          <triangle a="45" b="46" c="176" />
          <triangle a="46" b="175" c="176" />
          <triangle a="46" b="47" c="175" />
          <triangle a="47" b="48" c="175" />
          <triangle a="48" b="49" c="175" />
          <triangle a="31" b="32" c="33" />
          <triangle a="30" b="31" c="33" />
          <triangle a="24" b="174" c="23" />
          <triangle a="174" b="22" c="23" />
          <triangle a="22" b="20" c="21" />
          <triangle a="16" b="14" c="15" />
          <triangle a="14" b="12" c="13" />
          <triangle a="8" b="6" c="7" />
          <triangle a="6" b="4" c="5" />
          <triangle a="6" b="3" c="4" />
          <triangle a="1" b="79" c="0" />
          <triangle a="2" b="79" c="1" />
          <triangle a="94" b="2" c="3" />
          <triangle a="95" b="94" c="3" />
          <triangle a="95" b="3" c="6" />
          <triangle a="95" b="6" c="8" />
          <triangle a="107" b="95" c="8" />
          <triangle a="107" b="8" c="10" />
          <triangle a="108" b="107" c="10" />
          <triangle a="12" b="108" c="10" />
          <triangle a="12" b="10" c="11" />
          <triangle a="10" b="8" c="9" />
          <triangle a="122" b="108" c="12" />
          <triangle a="122" b="12" c="14" />
          <triangle a="16" b="122" c="14" />
          <triangle a="138" b="122" c="16" />
          <triangle a="138" b="16" c="18" />
          <triangle a="155" b="138" c="18" />
          <triangle a="156" b="155" c="18" />
          <triangle a="156" b="18" c="20" />
          <triangle a="22" b="156" c="20" />
          <triangle a="174" b="156" c="22" />
          <triangle a="174" b="173" c="156" />
          <triangle a="173" b="155" c="156" />
          <triangle a="173" b="172" c="155" />
          <triangle a="172" b="154" c="155" />
          <triangle a="155" b="154" c="138" />
          <triangle a="154" b="137" c="138" />
          <triangle a="138" b="137" c="122" />
          <triangle a="137" b="121" c="122" />
          <triangle a="122" b="121" c="108" />
          <triangle a="121" b="107" c="108" />
          <triangle a="121" b="120" c="107" />
          <triangle a="120" b="106" c="107" />
          <triangle a="107" b="106" c="95" />
          <triangle a="106" b="94" c="95" />
          <triangle a="106" b="105" c="94" />
          <triangle a="105" b="93" c="94" />
          <triangle a="94" b="93" c="85" />
          <triangle a="94" b="85" c="2" />
          <triangle a="2" b="85" c="78" />
          <triangle a="2" b="78" c="79" />
          <triangle a="84" b="77" c="78" />
          <triangle a="85" b="84" c="78" />
          <triangle a="93" b="84" c="85" />
          <triangle a="93" b="92" c="84" />
          <triangle a="92" b="83" c="84" />
          <triangle a="84" b="83" c="77" />
          <triangle a="83" b="76" c="77" />
          <triangle a="80" b="73" c="74" />
          <triangle a="81" b="80" c="74" />
          <triangle a="81" b="74" c="75" />
          <triangle a="82" b="81" c="75" />
          <triangle a="82" b="75" c="76" />
          <triangle a="83" b="82" c="76" />
          <triangle a="91" b="82" c="83" />
          <triangle a="92" b="91" c="83" />
          <triangle a="103" b="91" c="92" />
          <triangle a="104" b="103" c="92" />
          <triangle a="104" b="92" c="93" />
          <triangle a="105" b="104" c="93" />
          <triangle a="118" b="104" c="105" />
          <triangle a="119" b="118" c="105" />
          <triangle a="119" b="105" c="106" />
          <triangle a="120" b="119" c="106" />
          <triangle a="135" b="119" c="120" />
          <triangle a="136" b="135" c="120" />
          <triangle a="136" b="120" c="121" />
          <triangle a="137" b="136" c="121" />
          <triangle a="153" b="136" c="137" />
          <triangle a="154" b="153" c="137" />
          <triangle a="171" b="153" c="154" />
          <triangle a="172" b="171" c="154" />
          <triangle a="171" b="170" c="153" />
          <triangle a="170" b="152" c="153" />
          <triangle a="153" b="152" c="136" />
          <triangle a="152" b="135" c="136" />
          <triangle a="152" b="151" c="135" />
          <triangle a="151" b="134" c="135" />
          <triangle a="135" b="134" c="119" />
          <triangle a="134" b="118" c="119" />
          <triangle a="134" b="133" c="118" />
          <triangle a="133" b="117" c="118" />
          <triangle a="118" b="117" c="104" />
          <triangle a="117" b="103" c="104" />
          <triangle a="117" b="116" c="103" />
          <triangle a="116" b="102" c="103" />
          <triangle a="103" b="102" c="91" />
          <triangle a="102" b="90" c="91" />
          <triangle a="91" b="90" c="82" />
          <triangle a="90" b="81" c="82" />
          <triangle a="90" b="89" c="81" />
          <triangle a="89" b="80" c="81" />
          <triangle a="89" b="88" c="80" />
          <triangle a="88" b="71" c="80" />
          <triangle a="80" b="71" c="73" />
          <triangle a="71" b="72" c="73" />
          <triangle a="68" b="69" c="70" />
          <triangle a="87" b="68" c="70" />
          <triangle a="87" b="70" c="71" />
          <triangle a="88" b="87" c="71" />
          <triangle a="99" b="87" c="88" />
          <triangle a="100" b="99" c="88" />
          <triangle a="100" b="88" c="89" />
          <triangle a="101" b="100" c="89" />
          <triangle a="101" b="89" c="90" />
          <triangle a="102" b="101" c="90" />
          <triangle a="115" b="101" c="102" />
          <triangle a="116" b="115" c="102" />
          <triangle a="131" b="115" c="116" />
          <triangle a="132" b="131" c="116" />
          <triangle a="132" b="116" c="117" />
          <triangle a="133" b="132" c="117" />
          <triangle a="149" b="132" c="133" />
          <triangle a="150" b="149" c="133" />
          <triangle a="150" b="133" c="134" />
          <triangle a="151" b="150" c="134" />
          <triangle a="168" b="150" c="151" />
          <triangle a="169" b="168" c="151" />
          <triangle a="169" b="151" c="152" />
          <triangle a="170" b="169" c="152" />
          <triangle a="168" b="167" c="150" />
          <triangle a="167" b="149" c="150" />
          <triangle a="167" b="166" c="149" />
          <triangle a="166" b="148" c="149" />
          <triangle a="149" b="148" c="132" />
          <triangle a="148" b="131" c="132" />
          <triangle a="148" b="147" c="131" />
          <triangle a="147" b="130" c="131" />
          <triangle a="131" b="130" c="115" />
          <triangle a="130" b="114" c="115" />
          <triangle a="115" b="114" c="101" />
          <triangle a="114" b="100" c="101" />
          <triangle a="114" b="113" c="100" />
          <triangle a="113" b="99" c="100" />
          <triangle a="113" b="112" c="99" />
          <triangle a="112" b="98" c="99" />
          <triangle a="99" b="98" c="87" />
          <triangle a="98" b="86" c="87" />
          <triangle a="87" b="86" c="68" />
          <triangle a="86" b="66" c="68" />
          <triangle a="66" b="67" c="68" />
          <triangle a="64" b="65" c="66" />
          <triangle a="96" b="64" c="66" />
          <triangle a="97" b="96" c="66" />
          <triangle a="97" b="66" c="86" />
          <triangle a="98" b="97" c="86" />
          <triangle a="111" b="97" c="98" />
          <triangle a="112" b="111" c="98" />
          <triangle a="127" b="111" c="112" />
          <triangle a="128" b="127" c="112" />
          <triangle a="128" b="112" c="113" />
          <triangle a="129" b="128" c="113" />
          <triangle a="129" b="113" c="114" />
          <triangle a="130" b="129" c="114" />
          <triangle a="146" b="129" c="130" />
          <triangle a="147" b="146" c="130" />
          <triangle a="164" b="146" c="147" />
          <triangle a="165" b="164" c="147" />
          <triangle a="165" b="147" c="148" />
          <triangle a="166" b="165" c="148" />
          <triangle a="164" b="163" c="146" />
          <triangle a="163" b="145" c="146" />
          <triangle a="146" b="145" c="129" />
          <triangle a="145" b="128" c="129" />
          <triangle a="145" b="144" c="128" />
          <triangle a="144" b="127" c="128" />
          <triangle a="144" b="143" c="127" />
          <triangle a="143" b="126" c="127" />
          <triangle a="127" b="126" c="111" />
          <triangle a="126" b="110" c="111" />
          <triangle a="111" b="110" c="97" />
          <triangle a="110" b="96" c="97" />
          <triangle a="110" b="109" c="96" />
          <triangle a="109" b="62" c="96" />
          <triangle a="96" b="62" c="64" />
          <triangle a="62" b="63" c="64" />
          <triangle a="58" b="59" c="60" />
          <triangle a="109" b="58" c="60" />
          <triangle a="109" b="60" c="62" />
          <triangle a="60" b="61" c="62" />
          <triangle a="124" b="58" c="109" />
          <triangle a="125" b="124" c="109" />
          <triangle a="125" b="109" c="110" />
          <triangle a="126" b="125" c="110" />
          <triangle a="142" b="125" c="126" />
          <triangle a="143" b="142" c="126" />
          <triangle a="160" b="142" c="143" />
          <triangle a="161" b="160" c="143" />
          <triangle a="161" b="143" c="144" />
          <triangle a="162" b="161" c="144" />
          <triangle a="162" b="144" c="145" />
          <triangle a="163" b="162" c="145" />
          <triangle a="160" b="159" c="142" />
          <triangle a="159" b="141" c="142" />
          <triangle a="142" b="141" c="125" />
          <triangle a="141" b="124" c="125" />
          <triangle a="141" b="140" c="124" />
          <triangle a="140" b="123" c="124" />
          <triangle a="124" b="123" c="56" />
          <triangle a="124" b="56" c="58" />
          <triangle a="56" b="57" c="58" />
          <triangle a="123" b="55" c="56" />
          <triangle a="123" b="54" c="55" />
          <triangle a="52" b="53" c="54" />
          <triangle a="139" b="52" c="54" />
          <triangle a="139" b="54" c="123" />
          <triangle a="140" b="139" c="123" />
          <triangle a="157" b="139" c="140" />
          <triangle a="158" b="157" c="140" />
          <triangle a="158" b="140" c="141" />
          <triangle a="159" b="158" c="141" />
          <triangle a="157" b="50" c="139" />
          <triangle a="50" b="52" c="139" />
          <triangle a="50" b="51" c="52" />
          <triangle a="20" b="18" c="19" />
          <triangle a="18" b="16" c="17" />
        </triangles>
      </skin>
      <parameter id="76" name="Look" layer="90" visible="true" locked="false" form="pad" across="0" up="0" pointer="true" />
      <clip id="77" name="Poses" layer="0" visible="true" locked="false" duration="2" loop="false" rate="20" parameter="76">
        <tracks>
          <track channel="angle">
            <keys>
              <key time="1" value="0" interpolation="linear" />
            </keys>
          </track>
          <track target="11" channel="x">
            <keys>
              <key time="0" value="-0.006500000000000001" interpolation="linear" />
              <key time="1" value="0" interpolation="linear" />
              <key time="2" value="0.00175" interpolation="linear" />
            </keys>
          </track>
          <track target="15" channel="x">
            <keys>
              <key time="0" value="-0.0032500000000000003" interpolation="linear" />
              <key time="1" value="0" interpolation="linear" />
              <key time="2" value="0.002" interpolation="linear" />
            </keys>
          </track>
        </tracks>
      </clip>
      <clip id="78" name="Poses 2" layer="0" visible="true" locked="false" duration="2" loop="false" rate="20" parameter="76" upright="true">
        <tracks>
          <track channel="angle">
            <keys>
              <key time="1" value="0" interpolation="linear" />
            </keys>
          </track>
          <track target="11" channel="y">
            <keys>
              <key time="0" value="-0.00275" interpolation="linear" />
              <key time="1" value="0" interpolation="linear" />
              <key time="2" value="0.00275" interpolation="linear" />
            </keys>
          </track>
          <track target="15" channel="y">
            <keys>
              <key time="0" value="-0.00275" interpolation="linear" />
              <key time="1" value="0" interpolation="linear" />
              <key time="2" value="0.00275" interpolation="linear" />
            </keys>
          </track>
          <track target="26" channel="bend">
            <keys>
              <key time="0" value="-0.10471975511965977" interpolation="linear" />
              <key time="1" value="0" interpolation="linear" />
              <key time="2" value="0.10471975511965977" interpolation="linear" />
            </keys>
          </track>
        </tracks>
      </clip>
      <parameter id="79" name="Smile" layer="90" visible="true" locked="false" form="one-way" across="0" up="0" pointer="false" />
      <clip id="80" name="Poses 3" layer="0" visible="true" locked="false" duration="1" loop="false" rate="20" parameter="79">
        <tracks>
          <track channel="angle">
            <keys>
              <key time="0" value="0" interpolation="linear" />
            </keys>
          </track>
          <track target="12" channel="y">
            <keys>
              <key time="0" value="0" interpolation="linear" />
              <key time="1" value="0.00125" interpolation="linear" />
            </keys>
          </track>
          <track target="18" channel="y">
            <keys>
              <key time="0" value="0" interpolation="linear" />
              <key time="1" value="0.0015" interpolation="linear" />
            </keys>
          </track>
          <track target="83" channel="blend">
            <keys>
              <key time="0" value="0" interpolation="linear" />
              <key time="1" value="1" interpolation="linear" />
            </keys>
          </track>
        </tracks>
      </clip>
      <parameter id="81" name="Eyelids" layer="90" visible="true" locked="false" form="one-way" across="0" up="0" pointer="false" />
      <clip id="82" name="Poses 4" layer="0" visible="true" locked="false" duration="1" loop="false" rate="20" parameter="81">
        <tracks>
          <track channel="angle">
            <keys>
              <key time="0" value="0" interpolation="linear" />
            </keys>
          </track>
          <track target="13" channel="visible">
            <keys>
              <key time="0" value="1" interpolation="smooth" />
              <key time="0.7" value="1" interpolation="smooth" />
              <key time="1" value="0" interpolation="smooth" />
            </keys>
          </track>
          <track target="13" channel="scale-y">
            <keys>
              <key time="0" value="1" interpolation="linear" />
              <key time="1" value="0.05" interpolation="linear" />
            </keys>
          </track>
          <track target="17" channel="visible">
            <keys>
              <key time="0" value="0" interpolation="smooth" />
              <key time="0.7" value="0" interpolation="smooth" />
              <key time="1" value="1" interpolation="smooth" />
            </keys>
          </track>
          <track target="18" channel="y">
            <keys>
              <key time="0" value="-0" interpolation="linear" />
              <key time="1" value="-0.0015" interpolation="linear" />
            </keys>
          </track>
        </tracks>
      </clip>
      <shape id="83" name="Shape 1" layer="0" visible="true" locked="false" target="75">
        <moves>
          <move vertex="0" x="2.93" y="10.18" />
          <move vertex="1" x="2.98" y="10.02" />
          <move vertex="2" x="2.98" y="9.26" />
          <move vertex="3" x="3.55" y="8.85" />
          <move vertex="4" x="4.12" y="8.37" />
          <move vertex="5" x="4.17" y="8.19" />
          <move vertex="6" x="4.17" y="7.43" />
          <move vertex="7" x="4.94" y="6.64" />
          <move vertex="8" x="4.96" y="5.74" />
          <move vertex="9" x="5.36" y="5.22" />
          <move vertex="10" x="5.36" y="4.4" />
          <move vertex="11" x="5.75" y="3.87" />
          <move vertex="12" x="5.76" y="3.02" />
          <move vertex="13" x="6.52" y="2" />
          <move vertex="14" x="6.56" y="1.05" />
          <move vertex="15" x="6.94" y="0.43" />
          <move vertex="16" x="6.95" y="-1.33" />
          <move vertex="17" x="7.32" y="-1.92" />
          <move vertex="18" x="7.35" y="-2.84" />
          <move vertex="19" x="7.74" y="-3.56" />
          <move vertex="20" x="7.75" y="-4.39" />
          <move vertex="21" x="8.13" y="-5.12" />
          <move vertex="22" x="8.14" y="-6.87" />
          <move vertex="23" x="8.61" y="-7.82" />
          <move vertex="24" x="8.6" y="-8.09" />
          <move vertex="25" x="8.59" y="-8.07" />
          <move vertex="26" x="8.58" y="-8.06" />
          <move vertex="27" x="7.73" y="-6.53" />
          <move vertex="28" x="6.87" y="-5.17" />
          <move vertex="29" x="6.02" y="-3.96" />
          <move vertex="30" x="5.16" y="-2.92" />
          <move vertex="31" x="4.31" y="-2.03" />
          <move vertex="32" x="4.25" y="-1.97" />
          <move vertex="33" x="4.25" y="-1.97" />
          <move vertex="34" x="3.4" y="-1.26" />
          <move vertex="35" x="2.54" y="-0.71" />
          <move vertex="36" x="1.69" y="-0.31" />
          <move vertex="37" x="0.84" y="-0.08" />
          <move vertex="38" x="-0.01" y="-0" />
          <move vertex="39" x="-0.86" y="-0.08" />
          <move vertex="40" x="-1.72" y="-0.32" />
          <move vertex="41" x="-2.57" y="-0.72" />
          <move vertex="42" x="-3.42" y="-1.28" />
          <move vertex="43" x="-4.28" y="-2" />
          <move vertex="44" x="-5.13" y="-2.88" />
          <move vertex="45" x="-5.98" y="-3.91" />
          <move vertex="46" x="-6.83" y="-5.11" />
          <move vertex="47" x="-7.68" y="-6.46" />
          <move vertex="48" x="-8.54" y="-7.97" />
          <move vertex="49" x="-8.54" y="-7.97" />
          <move vertex="50" x="-8.54" y="-7.97" />
          <move vertex="51" x="-8.53" y="-6.75" />
          <move vertex="52" x="-8.14" y="-5.98" />
          <move vertex="53" x="-8.11" y="-5.04" />
          <move vertex="54" x="-7.75" y="-4.39" />
          <move vertex="55" x="-7.74" y="-2.65" />
          <move vertex="56" x="-7.35" y="-1.95" />
          <move vertex="57" x="-7.33" y="-1.06" />
          <move vertex="58" x="-6.95" y="-0.43" />
          <move vertex="59" x="-6.94" y="0.41" />
          <move vertex="60" x="-6.56" y="1.05" />
          <move vertex="61" x="-6.54" y="1.9" />
          <move vertex="62" x="-6.16" y="2.51" />
          <move vertex="63" x="-6.15" y="3.34" />
          <move vertex="64" x="-5.76" y="3.91" />
          <move vertex="65" x="-5.72" y="4.84" />
          <move vertex="66" x="-4.96" y="5.74" />
          <move vertex="67" x="-4.95" y="6.61" />
          <move vertex="68" x="-4.17" y="7.43" />
          <move vertex="69" x="-4.12" y="8.36" />
          <move vertex="70" x="-3.55" y="8.85" />
          <move vertex="71" x="-2.98" y="9.26" />
          <move vertex="72" x="-2.93" y="10.17" />
          <move vertex="73" x="-2.1" y="10.63" />
          <move vertex="74" x="-1.26" y="10.94" />
          <move vertex="75" x="-0.42" y="11.1" />
          <move vertex="76" x="0.41" y="11.1" />
          <move vertex="77" x="1.24" y="10.95" />
          <move vertex="78" x="2.08" y="10.65" />
          <move vertex="79" x="2.92" y="10.19" />
          <move vertex="80" x="-1.84" y="9.01" />
          <move vertex="81" x="-0.95" y="9.28" />
          <move vertex="82" x="-0.06" y="9.38" />
          <move vertex="83" x="0.84" y="9.3" />
          <move vertex="84" x="1.73" y="9.05" />
          <move vertex="85" x="2.62" y="8.63" />
          <move vertex="86" x="-4.07" y="5.83" />
          <move vertex="87" x="-3.18" y="6.53" />
          <move vertex="88" x="-2.29" y="7.07" />
          <move vertex="89" x="-1.4" y="7.43" />
          <move vertex="90" x="-0.5" y="7.61" />
          <move vertex="91" x="0.39" y="7.62" />
          <move vertex="92" x="1.28" y="7.46" />
          <move vertex="93" x="2.18" y="7.12" />
          <move vertex="94" x="3.07" y="6.61" />
          <move vertex="95" x="3.96" y="5.93" />
          <move vertex="96" x="-5.41" y="2.7" />
          <move vertex="97" x="-4.52" y="3.67" />
          <move vertex="98" x="-3.63" y="4.46" />
          <move vertex="99" x="-2.74" y="5.09" />
          <move vertex="100" x="-1.84" y="5.53" />
          <move vertex="101" x="-0.95" y="5.81" />
          <move vertex="102" x="-0.06" y="5.9" />
          <move vertex="103" x="0.84" y="5.83" />
          <move vertex="104" x="1.73" y="5.58" />
          <move vertex="105" x="2.62" y="5.15" />
          <move vertex="106" x="3.52" y="4.55" />
          <move vertex="107" x="4.41" y="3.78" />
          <move vertex="108" x="5.3" y="2.83" />
          <move vertex="109" x="-5.86" y="0.41" />
          <move vertex="110" x="-4.97" y="1.47" />
          <move vertex="111" x="-4.07" y="2.35" />
          <move vertex="112" x="-3.18" y="3.06" />
          <move vertex="113" x="-2.29" y="3.59" />
          <move vertex="114" x="-1.4" y="3.95" />
          <move vertex="115" x="-0.5" y="4.14" />
          <move vertex="116" x="0.39" y="4.15" />
          <move vertex="117" x="1.28" y="3.99" />
          <move vertex="118" x="2.18" y="3.65" />
          <move vertex="119" x="3.07" y="3.14" />
          <move vertex="120" x="3.96" y="2.45" />
          <move vertex="121" x="4.85" y="1.59" />
          <move vertex="122" x="5.75" y="0.55" />
          <move vertex="123" x="-7.2" y="-3.24" />
          <move vertex="124" x="-6.3" y="-1.93" />
          <move vertex="125" x="-5.41" y="-0.78" />
          <move vertex="126" x="-4.52" y="0.19" />
          <move vertex="127" x="-3.63" y="0.98" />
          <move vertex="128" x="-2.74" y="1.6" />
          <move vertex="129" x="-1.84" y="2.05" />
          <move vertex="130" x="-0.95" y="2.32" />
          <move vertex="131" x="-0.06" y="2.42" />
          <move vertex="132" x="0.84" y="2.34" />
          <move vertex="133" x="1.73" y="2.09" />
          <move vertex="134" x="2.62" y="1.67" />
          <move vertex="135" x="3.52" y="1.07" />
          <move vertex="136" x="4.41" y="0.3" />
          <move vertex="137" x="5.3" y="-0.65" />
          <move vertex="138" x="6.19" y="-1.77" />
          <move vertex="139" x="-7.64" y="-5.71" />
          <move vertex="140" x="-6.75" y="-4.3" />
          <move vertex="141" x="-5.86" y="-3.07" />
          <move vertex="142" x="-4.97" y="-2.02" />
          <move vertex="143" x="-4.07" y="-1.13" />
          <move vertex="144" x="-3.18" y="-0.42" />
          <move vertex="145" x="-2.29" y="0.11" />
          <move vertex="146" x="-1.4" y="0.47" />
          <move vertex="147" x="-0.5" y="0.66" />
          <move vertex="148" x="0.39" y="0.67" />
          <move vertex="149" x="1.28" y="0.5" />
          <move vertex="150" x="2.18" y="0.17" />
          <move vertex="151" x="3.07" y="-0.35" />
          <move vertex="152" x="3.96" y="-1.03" />
          <move vertex="153" x="4.85" y="-1.89" />
          <move vertex="154" x="5.75" y="-2.93" />
          <move vertex="155" x="6.64" y="-4.14" />
          <move vertex="156" x="7.53" y="-5.52" />
          <move vertex="157" x="-7.2" y="-5.66" />
          <move vertex="158" x="-6.3" y="-4.35" />
          <move vertex="159" x="-5.41" y="-3.2" />
          <move vertex="160" x="-4.52" y="-2.23" />
          <move vertex="161" x="-3.63" y="-1.44" />
          <move vertex="162" x="-2.74" y="-0.82" />
          <move vertex="163" x="-1.84" y="-0.37" />
          <move vertex="164" x="-0.95" y="-0.1" />
          <move vertex="165" x="-0.06" y="-0" />
          <move vertex="166" x="0.84" y="-0.08" />
          <move vertex="167" x="1.73" y="-0.33" />
          <move vertex="168" x="2.62" y="-0.75" />
          <move vertex="169" x="3.52" y="-1.35" />
          <move vertex="170" x="4.41" y="-2.13" />
          <move vertex="171" x="5.3" y="-3.07" />
          <move vertex="172" x="6.19" y="-4.19" />
          <move vertex="173" x="7.08" y="-5.49" />
          <move vertex="174" x="7.98" y="-6.97" />
          <move vertex="175" x="-7.64" y="-6.39" />
          <move vertex="176" x="-6.75" y="-4.99" />
          <move vertex="177" x="-5.86" y="-3.76" />
          <move vertex="178" x="-4.97" y="-2.7" />
          <move vertex="179" x="-4.07" y="-1.81" />
          <move vertex="180" x="-3.18" y="-1.11" />
          <move vertex="181" x="-2.29" y="-0.57" />
          <move vertex="182" x="-1.4" y="-0.21" />
          <move vertex="183" x="-0.5" y="-0.03" />
          <move vertex="184" x="0.39" y="-0.02" />
          <move vertex="185" x="1.28" y="-0.18" />
          <move vertex="186" x="2.18" y="-0.52" />
          <move vertex="187" x="3.07" y="-1.03" />
          <move vertex="188" x="3.96" y="-1.72" />
          <move vertex="189" x="4.85" y="-2.57" />
          <move vertex="190" x="5.75" y="-3.61" />
          <move vertex="191" x="6.64" y="-4.82" />
          <move vertex="192" x="7.53" y="-6.2" />
        </moves>
      </shape>
      <clip id="84" name="walk" layer="0" visible="true" locked="false" duration="1" loop="true">
        <tracks>
          <track channel="y">
            <keys>
              <key time="0.03333333333333333" value="-0.0022500000000000003" interpolation="smooth" />
              <key time="0.2833333333333333" value="-0.000375" interpolation="smooth" />
              <key time="0.5333333333333333" value="-0.0022500000000000003" interpolation="smooth" />
              <key time="0.7833333333333333" value="-0.000375" interpolation="smooth" />
            </keys>
          </track>
          <track target="47" channel="bend">
            <keys>
              <key time="0" value="0.5235987755982988" interpolation="smooth" />
              <key time="0.5" value="-0.5235987755982988" interpolation="smooth" />
            </keys>
          </track>
          <track target="49" channel="bend">
            <keys>
              <key time="0.06666666666666667" value="0.767944870877505" interpolation="smooth" />
              <key time="0.5666666666666667" value="0.17453292519943295" interpolation="smooth" />
            </keys>
          </track>
          <track target="57" channel="bend">
            <keys>
              <key time="0" value="0" interpolation="smooth" />
              <key time="0.2" value="-0.3141592653589793" interpolation="smooth" />
              <key time="0.5" value="0" interpolation="smooth" />
            </keys>
          </track>
          <track target="59" channel="x">
            <keys>
              <key time="0" value="-0.01125" interpolation="smooth" />
              <key time="0.5" value="0.01125" interpolation="linear" />
            </keys>
          </track>
          <track target="59" channel="y">
            <keys>
              <key time="0" value="0" interpolation="smooth" />
              <key time="0.23333333333333334" value="0.006500000000000001" interpolation="smooth" />
              <key time="0.5" value="0" interpolation="smooth" />
            </keys>
          </track>
          <track target="59" channel="blend">
            <keys>
              <key time="0" value="1" interpolation="smooth" />
            </keys>
          </track>
          <track target="62" channel="bend">
            <keys>
              <key time="0" value="-0.5235987755982988" interpolation="smooth" />
              <key time="0.5" value="0.5235987755982988" interpolation="smooth" />
            </keys>
          </track>
          <track target="64" channel="bend">
            <keys>
              <key time="0.06666666666666667" value="0.17453292519943295" interpolation="smooth" />
              <key time="0.5666666666666667" value="0.767944870877505" interpolation="smooth" />
            </keys>
          </track>
          <track target="72" channel="bend">
            <keys>
              <key time="0" value="0" interpolation="smooth" />
              <key time="0.5" value="0" interpolation="smooth" />
              <key time="0.7" value="-0.3141592653589793" interpolation="smooth" />
            </keys>
          </track>
          <track target="74" channel="x">
            <keys>
              <key time="0" value="0.01125" interpolation="linear" />
              <key time="0.5" value="-0.01125" interpolation="smooth" />
            </keys>
          </track>
          <track target="74" channel="y">
            <keys>
              <key time="0" value="0" interpolation="smooth" />
              <key time="0.5" value="0" interpolation="smooth" />
              <key time="0.7333333333333333" value="0.006500000000000001" interpolation="smooth" />
            </keys>
          </track>
          <track target="74" channel="blend">
            <keys>
              <key time="0" value="1" interpolation="smooth" />
            </keys>
          </track>
          <track target="79" channel="across">
            <keys>
              <key time="0" value="0.3" interpolation="smooth" />
            </keys>
          </track>
        </tracks>
      </clip>
      <clip id="85" name="wave" layer="0" visible="true" locked="false" duration="2" loop="true">
        <tracks>
          <track target="26" channel="bend">
            <keys>
              <key time="0" value="-0" interpolation="smooth" />
              <key time="0.4" value="-0.12217304763960307" interpolation="smooth" />
              <key time="1.6" value="-0.12217304763960307" interpolation="smooth" />
            </keys>
          </track>
          <track target="62" channel="bend">
            <keys>
              <key time="0" value="0" interpolation="smooth" />
              <key time="0.4" value="-1.53588974175501" interpolation="smooth" />
              <key time="1.6" value="-1.605702911834783" interpolation="smooth" />
            </keys>
          </track>
          <track target="64" channel="bend">
            <keys>
              <key time="0" value="0" interpolation="smooth" />
              <key time="0.4" value="-1.0821041362364843" interpolation="smooth" />
              <key time="0.6" value="-0.20943951023931953" interpolation="smooth" />
              <key time="0.8" value="-1.1519173063162575" interpolation="smooth" />
              <key time="1" value="-0.20943951023931953" interpolation="smooth" />
              <key time="1.2" value="-1.1519173063162575" interpolation="smooth" />
              <key time="1.4" value="-0.20943951023931953" interpolation="smooth" />
              <key time="1.6" value="-1.0471975511965976" interpolation="smooth" />
            </keys>
          </track>
          <track target="76" channel="across">
            <keys>
              <key time="0" value="-0" interpolation="smooth" />
              <key time="0.4" value="-0.6" interpolation="smooth" />
              <key time="1.6" value="-0.6" interpolation="smooth" />
            </keys>
          </track>
          <track target="79" channel="across">
            <keys>
              <key time="0" value="0" interpolation="smooth" />
              <key time="0.4" value="1" interpolation="smooth" />
              <key time="1.6" value="1" interpolation="smooth" />
            </keys>
          </track>
        </tracks>
      </clip>
      <clip id="86" name="blink" layer="0" visible="true" locked="false" duration="3" loop="true">
        <tracks>
          <track target="81" channel="across">
            <keys>
              <key time="0" value="0" interpolation="linear" />
              <key time="0.1" value="1" interpolation="linear" />
              <key time="0.2" value="1" interpolation="linear" />
              <key time="0.3333333333333333" value="0" interpolation="linear" />
            </keys>
          </track>
        </tracks>
      </clip>
    </parts>
    <script>
      <stack x="20" y="20">
        <blocks>
          <when-run />
          <play-on-top target="86" seconds="0" />
          <forever>
            <blocks>
              <play-clip target="85" then="wait" />
              <fade-to-clip target="84" seconds="0.2" />
              <move-by x="0.09" y="0" seconds="2" easing="linear" />
              <face side="left" />
              <move-by x="-0.09" y="0" seconds="2" easing="linear" />
              <face side="right" />
            </blocks>
          </forever>
        </blocks>
      </stack>
    </script>
  </l2d>
  <images>
    <image id="1">iVBORw0KGgoAAAANSUhEUgAAAEoAAADHCAYAAAC+/sV3AAAABHNCSVQICAgIfAhkiAAAGShJREFUeAHVwQl4VeeZ2PH/+51zF20IMAKzYxB4YZXFZjtjKzHBBmLHdgbb2TcndtI0yyTppEmcOFsnedJ28ozTtHVnss1M6il9soyDsJ14TOINIzAIwmL2fZMEQkK6V/eec94qjTJz8+kC0jn3Xonfz3AFa5jWkFy1YPGqFXMXrqivr49RRIYr1Kq5S+rLq7uaVfWXYqRxXNa8fO91i6+iSAxXHlk5b9En1AQvA7P4I2FhT0Kfu/e6xVdRBIYryN1zloxbOX/h0wjfAeL0Nz+d0GfvmH3TaArMcIVYObd+rmeCjSDLuQSBG52Y92zD7NmVFJDhCrBy3qI7MeZFhCkMhFJf7pb9/WNgKBDDMLdi3qKPIDwFjMAiItx2+5+RTCbpT+7ZOH/RVygQwzC2Yv6iR0X4HuBiGVFdxWce/RQf/Oj7+MwXPkkikSCPL6yYv+gBCsAwTK1csPgxga+Sx6QpE/nyNx9l7vzZ/N6sG2bykU99CDEGiwh8f+X8xbOIyDAMrZi/6Cuofpk8Zs+7gS9+/XPUjL2KXDcuquO+B95KHuWI/qS+vj5GBIZhZsW8hV8X+BJ5NCy7lc88+inKK8rJ5+63rWLpLYvpR6kf55m/JALDMLJqwaKPisgXyGP5qmW8/5H34BjDxYgID/2793P1hHHk8aUV8xfWEZJhmFixYPE9qvwNeay4aznv+sDbEREuJ56I8/DHH8IxBksM5G8fA0MIhmHgLXWLbxLVnwAOlpVvvZO3v+8BBmPGzOmsuncFNoEbN85b/AFCMAyxlXV1U4NA/xkow9Kw7FYefM9qwrjn/ruZMm0K/Yh+fcWSJSMYJMMQapjWkMR3/y8wBsv8G+fx3offTViu6/K+h9+FiGAZJyn9IoNkGELl1Re+i7AQy/Taa/jYZx7BMYYoamfNYOkbFtOP6CfuXLB0GoNgGCIrFiz6EMgHsYypGcNffP4TJBIJCuGBd68mkUhgiRv1/pJBMAyBlQsWLRDlcSyxeIx//9mPMKK6ikIZfdUoVt1zJ/3J+98y/6aJDJChxFbU1iZQfgwksLznoXdyzYxpFNodd72ZispyLIkA/9MMkKHEpGLkfwLmYmlYdiu33f5nFENZWRlvXrmM/vThFXV1NQyAoYRWzV/yRpBPYpkybQrveegdFNPylctIliWxlBuNfZgBMJTIsvr6atXgh4AhRywe45FPPIQbi1FMlVUV3H5HAzZVPrR69WqHyzCUSNwz30CYguXP33Efk6ZMpBTevHIZxgh/Sqd27z18J5dhKIGVdYsXAo9gmXXDTO5ctYxSGX3VKObXz8emqg9zGYYiW716tUOgTwAOOZJlSR75+EOIMZTSm5Y3kMfKu+rrp3AJhiLr2nPw40AdlvsevIcxNWMotXkLZlMzdgwWx/OdB7kEQxHdUV8/HuQrWKZeM4U3r7ydoSDGcNuyW+lH9QEuwVBEjidfA6rIIcbw3g+/G8cYhspNb1iMiJBL4Ma3LFgyk4swFMmqeQvngLwPy+3LG6idNZ2hVDOuhmnTp2JT9H4uwlA05luAQ47Kqgre9vZ7GQ6W3LIImxLcz0UYimDV/CVvVNGVWO7+87dQUVnOcLDklsWICH9CZd7Kurqp5GEoPFEJvo2lZlwNy+54I8PFVWNGM236VGyi7h3kYSiwlQsW3o1Sj+X+d70NNxZjOJlXNwebKneQh6GwRFW+hGXGzOksvmkhw83cujnkcXt9fX0Mi6GAVs1beJfAjVjue/AeRIRCMF5A1bEOCqF2Vi2VVRVYqq/OOkuxGApH1MiXsNTOms7cBbMpBAmUqqPniXf2EO/IEJUxwg1zrsemhtuxGApk1YLFK1Hqsdxz/1splMrjHbhpj98rb+kCVaKas2A2/ajejMVQIIHqZ7BMmzGVuQtmUwhlbd3EL2T4IyfjEb+QIaraa2vJY+nq1asdchgKYMX8hXUCDVje9uA9iAhRxVJZylu6sJWdTRHVxIlXU1FZjqUqte/wHHIYCkCQv8AyafIE5tXNJSoJAipPdIDSj9udxU17RCHGUDtrBjbf15vJYYjo7rq6CcD9WJa/ZTkiQlQVp7swmYCLSZ5LE1XttbXYROQmchgi8tT9GBAnx4jqKm65dSlRxVJZEu1pLiXekUYCJYraWTOwCXojOQwRrJ49O47yQSy33/kmYvEYkahScbKTy5FAiXf0EMXUa6ZgU7i2YVpDkj6GCLqdsvuAseSIxWPcfscbiaqsLYXT4zMQiY4eoqisquCqMaOxuGXVF66njyECFT6MZdHShYyoriIK8ZWys90MVKwrg/gBUUyaOgmbETOPPoaQVsypnwHSgOVNb76NqMrOdiO+MhjxC1mimDptMjbVYB59DGG55hFAyDFh4nhm3TCTKIwXkGxLMVjxCz1EMWnqJPpRmUcfQwirZ8+Oi/JeLA3LbyWqstZuRJXBinVlQAlt0uSJ9CPU0scQwgWn/A6ghhxuLMYtt91MFCbrk2hPE4b4ipv2CGvc1WMRESyTV8+eHaeXIQQR3oll4dI6qqoqiaK8NYWoElasO0NYsXiMkaOqsThdbsU0ehkG6e5rb6kC7sJyy603EYX4Svx8mijc7ixRjL16LDYNghn0MgxSNpG9FygnR9WIKmbPn00UyfYUokoUsVQWVAlr3NVj6ccwg16GQRIJ3ollyc2LcB2H0BSS59JEJb7iZH3CGnv1WGyCmU4vwyAsn3fzWJDbsdx821KiiHdmMFmfQnDTPmGNqbmK/nQivQyD4JjsWwGHHDXjapgxczpRJM+lKBSnxyOskaNGYhNkAr0MgyDKfViW3rIYESEsp8cn1p2hUJwen7BGjarGpqLj6WUYoGX19dXAm7DUL6kjimR7ikJyMh5hVY8eST/KBHoZBijhmbuAODlGjR7JNTOmEZoq8Y4eCsnp8RFVwigvLyOZTGIpWzX3DaMMA6RwL5aFS+sREcKKdXsYL6DQTMYnrOqR1dgCNzveMAAN0xqSwB1YFi65kSgSHWmKwe3xCWtEdRU2DbzRhgEoq07dClSQo6qqklk3zCI0VeKdGYrBZHzCKq8ox2ZwRhoGQNA7scytm4tjDGHFu7KIH1AMxgsIq7yiDJugIw0DocGdWObVzSGKeEeaYjG+T1jl5eX0J6MMl7F8zqLJiFxPDjGGOfNnE5oq8c4MxWKySlgVleXYAnSk4TJcR1diuWb6VEZUVxFWrNtDAqVYxAsIq7yiHJuBasNlKHIHlrkLZhNFrKuHYjK+T1hlZUlsilQaLuExMCi3YplbN4co4heyFJMEIEFAGLF4HJuqJg2XsKlu8VwRriJHMplk+szphGW8AKfHo9iMp4QRc136ERKGSwh8bcAy6/paXMchrNiFDKUgfkAYbszFJmjScAkq3IbluhuuJYr4hQylIITjxmL0I5IwXJwI/BmW6+ZcR2gKse4sJREoYcTjMfpRTRouYuXc+jnAGHIkk0mmzZhKWG46i/gBpSABobgxl/4kYbgIFfMGLLOur8V1HMJyUx6lIqoUkuHilmCZed1MooilPEomUArJcBEiLMVSO2s6UbipLKUiSkEZ8rhnwYKRwExyiAjXzJhGWMYLMFmfktGAMFSVPNSQR1bjSwBDjgkTx1NeUU5YbipLKYkKhWTIQzVYiqX22hlEEevOUkoqFJQhH2ERlum104jCTWUpKSEUDZR+BN+QlyzAMn3mdKJw0j4lJUIYmWyWflTTBsvyeTePBSaSw3VdJk6eQFhOj4+oUkpKOF4mi01F0gZLTLw6LBMmTcB1XcJyezxKTgglk81iEyVt6G8BlmnTpxCF0+NRamqEMLIZj35E0wZLgC7AMnnqZKJwejyuFF42g01V0gaLqM7HMvWaSUThpH1KToQwslmP/rTHkGNFbW0CkVnkEBEmT51CWKKK4wWUWmCEMFKpNDYjptOQw5SPnAk45Bg1eiQVleWE5aR9UKXU1BXC6OrqxqYE7YZcxlyPZfzE8UTh9HgMBTWGMFJdXdgEOW/IpXo9lgmTxhOFk/UZCoEjhNHdlcKmSrshh4peh2XCxAlE4WQCSk2NgAhhdHensAly3pBL5TosEydfTRQm61Fq6hjC6u7uxqbqtxv+jQCzsIyfMJ4oTMan1AJHCKu7qxubo5w39Lm7rm48UEGO8opyqkdVE5YEivGVUlNjCKvjfCf9xGk19PH92AwsNeNqiMJkfYaCuoTiZbOkulNYvPrNm88a/sgwHcu4cTVE4WQDhkLgOoRx/nwnqoql5TEIDH0UrsFSM24MUZiMz1DwYw5hdJ7vJI8z9DL8kTIdS83YGqJwsj5DIYgZwjh//jx5nKGX4V/pdCw142qIwngBQyFwHcLoON+JTeAMvQz/ZhqWmrFjiEI8ZSgEMUMYHe0d2AKlhV6GXg0NDS5wNTlEhDE1o4nC+AElJ0LgCGG0tZ7FZuA4vQy9ys6mrgYcclRWVeLGYkQhnk+p+a4BEcJoa23DpsIRehl6Cd5ELKNGjyISBRMopRbEHMJqaz2HzRg5Si9DLyPOBCyjRo8kCuMHoJRcEBPCOtt6Fpvvy1F6GXr5BBOxjBo9kijEV4aCn3AJI5vJ0tXVhcVPjS47RS9DLxGZgGXU6JFEYbyAoeDHHcJoaz2LqmI5sX79eo9eht9TxmMZNXokURg/YCj4CYcwWltayeMofQy9RGUsluqR1UQhfsBQ8GMOYZw+2UJ/sp8+hl4qOgZL5YhKopBAKTU/4YAIYZw5fYZ+NNhPH8MfjMFSVVVFJIFSan7cJawzp85gE5H99DH8wRgslVWVRCGqlJqfcAjr9Kkz2AI1++hjVs+eHQeqyGGMUFFRRhQSKKXmxxzCUFXOnG6hHyeznz6mJx4fAwg5KiorEWOIQgJKzk+6hHG+/TyZngyWjnVbtrTQx3ieuQpLVVUlUYkGlJSAH3cI4+TxU+SxnxwmMFRjKa8oJyrxKSk/4aJGCOPY0ePYBHaSw0ggVVjKypNEpkopeUmXsE4cPUk/IrvIYcRIFZaysjKikkApJS/pEtbxYyexibKTHEZUqrAky5JcabykS1gnjh3H5mmwkxxGJRiBJVmWJDKldAT8pEsYnZ0X6DjfiaUnPbpyPzmMIpVYkskEkQkl48cdVIQwThw9QR571q9f75HDiEoVlrKyMq4kXjJGWEePHCOPnViMCGVY4ok4VxIv6RLW4QNH6EdpxmJQTWCJxVyiEkrHK3MJ69DBI9hUdSsWo0YTWNxYjMiUklARvLIYYfhBwIljJ7BJIFuwGFWJY4m5LtEppeCVxwjr+JETZDNZLGcadzSdwmKABBY35nKlyJa5hHXk0BHyeI08jFFJYHFjLlGpCKXglccJ6/DBI/QjbCEPo2gci+u6XCm8MpewDh04jE2VZvIwiDpYjDFEpcZQbF7SRY0Qhh8EHNp/GJsJaCIPQ5Gooeiy5XHCOnb4GD09PeRSpW3t9qaD5GEoFhGKzSt3CevA3gPYRHQDoORhKBI1FJdAtjxGWPv3HsSmyKtchKFI1BiKyUvGUMcQ1v49B+jPvMpFGIpFKKpMRYyw0qk0J06cwqImiDVxEYYiUSMUU7YyQVj79uxHgwDL3rXbXzzHRRhUfCxBEBCVilAs6ghe0iWsPbv2YlPlFS7BCJLB4nkeUakjFEu2IgFCaLt37MFmkBe4BKMSZLB4nk9U6hiKJVMRIyzP8ziw/yA2FV7gEgxIBovneUQVOEKxZCtihHVw/yEyPRkspxubN+7lEgyQweJ7HlGpaygGP+ESxBzCen3HHvJ4EVAuwQiSwZLNekQVOIZiyFTFieL1XXvpR3mByzBKkMHiZX2iUkcohkxlnLD8IGDv7r3YHIIXuAyjKmksmWyGqFQENUIhBa7BK4sR1sF9B+nuTmFpT147vZnLMCJcwJLuTlEI6hgKKVOVIIrfNe/EpvD8mjVrfC7DqEgnlnRPhkIIXEMhZUbEiWLntl3YRPQ5BsAQaCeWdCpNIagjFIo6hmx5nLAyPRn27T2AzfH1OQbAGKETSzqVohAC16FQMlVxoti143W8bBbL8ae2b97NABgV7cSSTqUpBD9mKJRMVYIodm7fRR6/YoCMBqYTSyrVQyEEMYdCUCNky+NE8bvmHdgEnmOAjDh0YOnu6qYQgrihELKVCdQQWlvrWY4ePoZF1ePXDJAJ1LRi6bpwgULwXUMh9IyIE8W217bRj/Ba446mUwyQiaecNiwdHZ0UQhBziCpwhExVgii2vrYdmyiNDIL559df6gR6yJHNZMlmshRCEHOIIjMiSRReNsuu7buxBWoaGQTDH5zF0tl5gULwXUMUPdVJoti1cw/pdBpLa+W1U5oYBMMftGK50NlJIQRxh7D8mINX5hLFtte2k8fTa9as8RkEQy+FNiydHV0UQhAzhJUZmSSq15q20o/IOgbJ0MuItGLpPN9BIfhxh7B6RiSI4sihY7ScbsHiJdI8wyAZeqnqCSznzp6jEPykSxhemYsfd4hi88bXyOO3P9u9sY1BMvzBSSznzp6nEPy4A8Kg9VQniWrzq5uxKfozQjD8f3ocS/u5dgpBRfBjDoOhRuipThBFy5k2jhw6hkV9X35BCIZegcoJLOfOnqNQ/ITDYPRUJ1FjiGLThk3ksenZ3zUdJQRDL8d1TmA5e7adQvHjLoPRMzJJVK9t3IJNVX9OSIZePZI9gaX9XDuqSiH4CZeB8spcvKRLFO3n2tnz+n5srupPCcnQ69ebN58X5AI5spksFzovUAh+0mGg0iPLiGrDSxvRIMCy+6ntm3cTkqGPokewtJxppRD8uAPCZakRMtUJotrw4kb6UX2SCAz/Sg9iaTnTSiGoCKmryslUxvHjDoiQT091EhUhipbTLRzcdwibOs4aIjD0EcxBLK2nWymU7poKOidX0z5jNG3XjuFc7Wg6JlfTdXUV6dHlZCrjpEeVEdWGlzaiqli2rtvy6k4iMPRROIjlzJlWikIgiDlkK+OkRyXpGldB5+Rq/IRDVBteaiKPfyIiQx8VDmBpOd3CleTksZMcPXQUi0rA/yEiQx9BD2FpOd3KleSl375Cf7Jx7famA0Rk6JNxgoNY2lpa8XyfK4EGAS/9ZgM2leBJCsDQ59ebN58HzpDD831aTrVwJdj5u9dpa23D4klWnqQADLmUXVhOnjjJleDF9S+Tx7rGHU2nKABDLpHdWE4cPclwl06n2fzqa/Sj+iMKxJBDJdiN5cTxkwx3G1/eRDqdxnJWu9t/SYEYchg1u7CcOH6S4e7F51+mH+XJdfv29VAghhxqsruxnDx2ClVluDp5/BSv79qDLTD8kAIy5GjcsuUI0EWOVCrF2bZzDFfrf/1bVJVcAjue3trURAEZ/pQCO7AcOXSU4cjzPF5c/zI2VZ6gwAwWha1Yjhw6ynDU9MpmOjs6saR83/0HCsxgMUIzlqOHjjIc/cuz6+lHdM0zO145S4EZ+tuK5fDBoww3J4+fYs+uvdgUnqAIDJaubPc2ICDHmTMtpFNphpPnnnkeVSWXwI51Wze9RBEYLOt37LgA7COHBgFHDh9luEin0rz4/EvYVHmCIjHk14zl0P7DDBcvPP8S3d0pcglyIW6yP6ZIDHkIshnL/r0HGA5UlV8//S/YFP3Rz7dubadIDHkERjdg2bfnAMNB8+ZtnDx+Cos6QfBdisiQh2uCJsAjR8vpFjraOxhqzzY+Rx7PPLV9826KyJDHU5s3dwO/w7J/30GG0onjJ9mxbSe2QPRxisxwUfIqln/8wZN87zv/k58++XNeXP8Ke1/fR8f5Tkpl3S+eQVWx7Hl666Z1FJnhYkQ3YDlz6gwbXtjIz9c8xROP/y1f+/xf8bEPfJKH3/UxHv3sV/nuf/7vrPnHn/Kb517g9Z17aD/XTqG0n2vnpd9uwKbo44BSZIaLEOO8ygClUikOHzjMxlc28dRP1/J33/sh33j0W3z8oU/z0Ds+whc//WX+5tvf48kfr2H9r37Dzu27aWttQ4OAgXr6qV/hZbPkUqXN18wPKAHDRax9bcNuVHcRUaYnw5FDx9i0YTONv3ia7/+PH/PNx77Npx7+D3zwHR/lcx//In/9zcf5yQ/+ieeeeZ7tzTtoOd2CHwT8UXd3iuef/Q39CP/t2W3buigBw8VpAPcKPAf0UAReNsuJ4yfZ0rSVp3/5LD964h/49lf/K5/+6Of40IOP8NmP/Uf+yze+w+Pf/h6pVApLN8b7LiViuISnt216fW1z07LG5qakBInREpiFqvJehW8BaxA2A50Ugef7nD55hubXtrNj205sgnx/3ZYtLZSIYYDWbn/x3Nrtr25et23jj9c1N32usbnp/satTQsbm5tGGNxJamgQlYcQ/gpYA2wBOikOn0D/mhIyFMAvm185vm5L02/Wbtv4d41bmz7f2Nx0f2Nz042NzU0jPI2NE+EWEXmfwNcQ/d9AE3COkBTWrN3edIASMhTZs9tePrN2a9PLa7du/NHa5qYvNW7d9I7G5qbFjc1NoxM9MsagSxB5p8CXQf5elVeAFi4uFcDXKTHDEPrZ7o1tv2zetLFx68afrG1u+mpj88b3rNvWdHNjc9PYjBuMlMAsBB5Q1S8APxDlfzkavOGZ5qYdlNj/A26x6D+ZRHNgAAAAAElFTkSuQmCC</image>
    <image id="2">iVBORw0KGgoAAAANSUhEUgAAADsAAAC0CAYAAAAqw1S+AAAABHNCSVQICAgIfAhkiAAAFR9JREFUeAHVwQl8lfWZ6PHf87znPSeQBEgIgrhUVlHGQAxEmdHWavth01bbem97O9N2lrbDjLULOrbYKlfbSNVoLe4WF2ytFbG1CKiDNiMCEggQIigksguahE1Czva+73/iBzo3939yyDmK8vr9Kh+BK0ZV9b+0omrC1LFV35w8ZtxVU8dUXTd1TNV1k8eMu2rq2KpvXlpRNWHi6AmlfMyU42Dy8OGxKeXjvjxl7PiHpowd35yMmbYgMMuNMY8KMttgZhnMLEFmG2MeDQKz3Il4e6eOqWqaWj7+wUvHVF0xefjwGB8x5UOYes74oVPHVM2WwpI9iDyN4V8wDCNHBjPcCN8OMM9IYcnuqWOqZl9WXjWEj4jyAVw6ZsIpU8aOe8womwzmKqCED6/UYK7yxWyeMmb8IxMrK0/mOFPyMBN08thxPwjw3sDIN4AIx18E+Jbj6ZtTysdfDQjHiZKjyRUVA1aOGb9IjNwJFHMMRoTDffvQdtop7B4+lB2jRrBj1Ah2Dx9K26mDOdy3D0aEHvRBuGvK2PELL6usLOM4UHJw2TmVo8SPrBaYSBa+G+GdM06n8cLzWXb5VFZPvJgNE8bTdG45W8tHs7V8NE3nlrPhb6tYPfFill0+ldcvOJ93zziNIBIhK8Nk33NWX3ZO5Sg+JKUHUyqqxvmqSxFOpxvpWJQt5aNZcekkNlWdy76TB+G7EXriuxH2Dh7Em1WVLP/CJLaeczbpWIzumU/5qkunVFSN40NQjmHqueefRWAWA2VYjAi7hw9l5ZTPs3PUCHw3wgflRyLsOGskdVM+x+5hQzAidKOMwCyeVD7uTD4gJYvJFRUDjOc/D5RhSceiNH56Ak3nluO7LseL57o0VY7h9QsnkI7F6EaZijx/xaiq/nwASjdmghJEHkc4HUu8qJA1l3ya/QNP4qOyb9BJrPncZ4gXFdKNM5IF5nFAyJPSjZVjx10tMBFLvKiQdRd/mkRRER+1RGFv1n32QhJFhWQwTJ48Zty/kyfFcumYCaeIkZuwpGNRGj/zd6QKYnxcUr0KaPj035KORrEJ8vMpo8cPIg+KxTfeL4BiujAivHHeOOKFvfm4JYoKefO8ShDB0lci8gvyoHRxWXnVEBG+jmXPsCHsH3QSJ8q+kweye+insBnMP0wae/4Z5EjpwhczHYjQRaogxpZzzuJE23rOaNLRKBZXjPcjcqQcdeXo0VFj+CqWXSOH47suJ5oXddk1chg2Qb4+efjwGDlQjjrs9LpMhP50EUQi7B42hLB4e8RQ/EgES6kU9ZtEDpS/EiZjaTl1ML4bISx816XtlJPJYJhEDpS/ErkIS+tpgwmbtlMHk0kuIQdKpytGVfXHMIwujAgHy8oIm/0nlWFEsIyYes4FJfRA6ZQqMGdi6ehTjO9GCBvfdYkXF2ELJH0mPVA6GWOGYYn3KSasOvoUk0GDYfRAeZ+REizJghhhlSoowCaYfvRAOaIQix+JEFaeGyFDIH3ogfI+oTeWwHH4JBEVpQdKJ4FeWHzHIawcz8NmAtNOD5ROBgqwBI4SVo7nYxOknR4onQTphSVwHMLKSaexBWLa6YHSyRhTgCVwHMLK8QNsKtJOD5T3CQVYAlXCyvHS2ITgMD1Q3if0whI4Slip52MLRNvpgfI+YwqwBE6EsIp4HjbH89vpgdLJGCnAYhwlrNTzsHkSaacHSicRemHxVQmriOdji2mynR4oRxRgCSIRwko9D9tOxzlMD5QjCrAEqoSRk/YQY7B01NfXp+mBckQvLIEqYeSmU3RjPzlQjijAEkQcwiiSStON/eRAOaIAS6BKGEVSaTII+8iBzgQFonQlQqBKGEVSKTIEsp8caH1lZQEgdOGrgghh5KbSZBCznxyo4/tRLEaVsHLSaTLJfnKgvuNEsBgRwspNp8lk9pEDTaZjik0IrUgySQYx+8mBipt0sBhRwiqS9rAZ5AA5UE1HHCxGhbByE0lsErCXHKg4KQeLQQiraDKJzSFoIQcqXsTBYlQIKzeVwuYRaSEHKo46fFIYg5tIkqFjbys5UPE9B4tRJYzcVBoxBsvBxc3NSXKgKVWHTwg3laIbLeRIxVcHi1EhjNxEgm60kiMVx3ewGFHCKJpMkcm0kCMVVQeLIZzcZBKbQVrIkeL7DhYjQhi5iSQZjGklR6qOo1iMCGEUTSSxCdJKjtQLfAeLiBBG0VSKTKaFHKmoOliMCGHkJpLYxJFWcqTiYchgCCM3kcDmp7WFHKlxjI9FDKHkJlPY1AQt5EgJHB+bCQgbMYZIOo3FdAwobCNHajTwsYghdNxEEjGGroxhX21trUeO1A0CH5sxhI2bTGETTAt5UOM4PhYxhrBxUykyiLSRBzV+4GMRYwibaCJBN1rIgxKJ+FgkCAgbN5kik2klD2r8wMcihI+bTGITpJU8qPF9H4sYQ9i4ySSZpJU8qIm4PjZjCJtoMoUtwLSQBw0838cixhA2bjJJBiOt5EELXM/HZggdN5HEJsZvJQ9KOupjERMQNm4qhc2P0kYe1MQ8H4sEhrCJpD1sevDgPvKgQaqXj0WMIUzU85AgwNKxuLk5SR5Uo/EkFgkCwsRNpenGfvKklfX1CcDQhRMEYAxhEUmnsQkcIE86EwIgRVfGoIEhLCKpNJlkP3lSjohj0cAnLNxUCpvBHCBPyhFxLOr7hIWT9ujGAfKkHBHHop5PWETSabpxkDwpRySwaBAQFur7ZDKHyZPyPiGOxfF9wsLxfWwGSZAnpZMYiWNRzycsxBgyGJMkT0ong4ljUd8nLNTzsIlogjwpnYwQx+L4PmGhgSGDBEnypHQSQxyLBAFhIYGPTQJNkCfliDgWx/cJC8fzySAmSZ6UTiLEsYjnE2ZGJCBPSidjTByLEwSERaBKJhMlT0onY4hjcXyfsAhUsQlEyZPSSUUPYYmkUoSGKjaDccmT8j5DG5ZIMkVYBKpkMETJk9LJaNCGJZpMERaBCjZBo+RJ6SRIK5ZIMklYGFVsASZKnpROxkgbFjeZJCwCx8EmRorJk9JJgmgrlmgqRVh4UZcMEpSSJ6XTwsZXDwBpunDSHuoHhEE6FsNmkFLypBxhgL1Y3GSSMEi7LjYxlJIn5f9pw+KmUoSBF4uSQSglT8r/MK1Y3GSSMPCiLt0oJU/K/5A2LG4yRRikolG60Z88KX9laMXiJpKEQRCJEKhiKbhywoRe5EH5K2EPloJ4nLDwYlFs8Q5KyYNylDGyA0usI05YeK6LLQhSpeRBOUpFdmKJdXQQFl40is1EtJQ8KEcFvrcDS6wjQVikYlFsTiCl5EE5qsgkdgIBXUQTCTQICAPPdbEFhv7kQTlq3oYNKaCFLsQYYvEEYeBFXWxGKSUPyv9vB5ZoR5ww8KJRbGJMCXlQuhCRHVgKOjoIg3Qsis1AKXlQujAm2IEldriDMEhHo9hUpJQ8KF0YYSeWWDxOGHhRF5sxppQ8KF1IwE4sBR0JwsBzo3SjlDwoXYhxtmHp1d5OGHixKBkMpeRB6cJJRTZjKTjcgQQBJ1oq6mITkVLyoHTx503LDgF76EKCgILDHZwIjudR0N5On7a9lLS0gQhdGUzRRWdcVECOFJvQhOVTGzdx2ptNDN6yjYHbdjBg125K3mmhX2sbxfsOULzvAMX7DtC3dS8lLa2UtLRS0tJKSUsrJS2tlLS0UvJuCwN27WbQth0Mfmsrp7/ZxJDX32DY2kZGrF7H2cvr+JulKxj70itULXyRC+Yv4IJnnuO8RUuoeHkpo5etBGOw9S45OJAcKZk2Yxm4fSdD129gxOp1jKpbw9nL6yh/ZTlj/vIq5y6p5dwltZy7pJaxf1lKee0yymuXUV67jPLaZZTXLqO8dhnl/7Wcs5fXcWbdGkbUNzBk/QZO37iJU5veYvCWbQzYtZv+e96l79599DrcgeP75EIDZyA5UjKYzXyC+EYGkiMl02Y+JiJCr+Ii+g0oY8Bpp3DqmcMZWVlB5ecv5jNXfonLvvvP/J+fTOc7v7yJa35zD2MvugCbIAPJkWIRjWzG0resP9UL5nHTM0/w0yce4do59/DD++9iWk0102qqmVZTzbSaaqbVVDOtppppNdVMq6lmWk0102qqmVZTzffvvZNr59zLT594hF88+wduffFZ7vjLIqoXzOPGeY8z4/HfMP2B2Uyrqebvr7+Wy//921z8ta8wfuLnOOu88ZwyfCilgwZhE2UgOVIsvZOH3gI8unhv7z7UcSguLaH/4EEMHjaU00eNZGRlBSMrKxhZWcHIygpGVlYwsrKCkZUVjKysYGRlBSMrKxhZWcEZZ49i8LAh9B88iN59++BGo+SrqKQEmzHmJHKkWOZt2JBC2E4Xxhhad73NidantB/dGEiOlO5txtK6621OtKKSftgMDCRHSvc2Y3ln2w5OtOKSEmxizEBypHQnkNex7NmylROtuKSEDCIDyZHSLb8Ry56t2zjRCvv1QVWxlFw5enSUHCjd8Ei/DgR0sXf3OyQ74pxIqkph32IsEo/0GUAOlG68uH79YYStdGGM4Z1t2znRikpKsYlJDSQHSjbGNGLZs2UbH6dkPE7r27vZ+voGGl9dwbJnnyMVT2DzjAwkB0oWgjRiWfNyLatffImG2qW8uWoNb61bz65Nzeza1MyuTc1sWb+BzfVr2Vy/ls31a9lcv5bN9WvZXL+WTavX0FC7lLrn/5Nlzz7Hy0/MY9FvHuOPdz/IUzW/5tGZ1Tz04xu4699+xM1f+0eum3g5P578Jaq//s/8+qprePinN/H0nfewd88ebCp61aTycWfSAyUbkUYsTWsa+F317Tw6s5oHrr2eu39wHTXf/R413/0eNd/9HrOvvob7ps/gvukzuG/6DO6bPoP7ps/gvukzuP+a63l0ZjW/n3UHT995DwsefJj//O2TvPL0H1mxYDENtUvZ+Noqtm18g3173iGVTJIrI2aKiqyfMmb8LVdOmNCLLJQs1Pcb+WSJAj9u7/BenVJR8Sm6oWRRMGpoE5AgJGKxGCcNKmPYiKFEYzGyETiXILJyUvm4M7EoWcybN883sBFLUXExvXoXEHEj5MNxHHr16kVp/xIGDx7EkGFnMLr8bCqrKphw4Xlc9PnPMOWLk/jSVy/nn6Z9ix/+5GpuuOV67rj/l8z5/f089MS93H7PL7lx1vX86oHbuOJ/fYE+/fqQxUAVWTK5/LxT6UI5FkMjli9+5VIeePweHn7yAebOn8Pc+XOYO38Oc+fPYe78OcydP4e58+cwd/4c5s6fw9z5c5g7fw6PPPUgD/z2bn714O3Mmv0L/u+tP+O6G6fz/euuYtoPvsM//es3+Oo3ruTyKy/jos9dSMW4MQwfOZSyAWW4UZeuiooLueJ/f5E777uVL3/tCtyoSzdOFfHnzgTlKOUYVMTHYjCEhRt1+eJXLuXGW66nbEAZmeSzdWPGfZujlGMIjDkLy8mDBxI2p59xGj+56T8oKe1HJrl+8vDhMTopxyDCWVgGnzqYMBpwUn+m/fA7iCqW0ygsuZxOShYTKytPBvrRRTQWpayslLAadfaZVJ1fiU3gy3RSsoj4OgTLoJMHIaqE2SWTLqIbF9BJySYwp2MpG9CfsBtx1kgirovl5KnnXFCiZBGono6l7KT+hJ2jSmn/Emy+4/VVslDDaVj69y/hk8AEATbx0o6ShcGchKWktISwS6fS7N93AIuJxNijZGMoxVJYXETYbWx8A8/zsOxaUF/foWRhhFIshUW9Cbvnn3uRbrxEJyULgRIsRUWFhNl/vbSUDevfwCYiT9NJyS6KJRqLElZ1K1bz2IO/pRtvLlxXt4hOSnYRLCpK2LQfaufh+x7jnpr78TwPWyBmOmDopGRhDBEs6ihh0n7oMDdcezO1S17BGEMmM+f5dasXcZSSB0O4rFxeR1trG90yLCn04v9GF0oWAoexJBMJwuRwewdZ/KGwMPKFeRs2pOhCyUZox5JMpgiTgoIY3Zi/qGHV1+atWBHHomTXjiXeESdMYgUxbIIcBAzdULIwwjtY9u3dT5gUxGLYAkxvslCyEMNOLHtb9xIm8UQCmxoOkYWShSA7sbS+20aYdBzuwBYoB8lCyUJgM5btW3cQJofeO0SGwOwnCyWLQNNrsOzYtpMgMITFrh1vk0l3kYWSxaK1a7cDbXSRTCbZvnU7YbFt6w5sYvy1ZKEc22tY1q5uIAze3dPCwf0HsSQ6+he/QRbKMclCLPV1awmDuhWr6EZ9bW2tRxbKMRgjzwGGLnZu28mW5q2cSMYYXnu1DpuBP3IMyjEsXr9yF7ASy5LFL3EiNdSvZ+f2XViMqPc0x6D0yNyL5bWldex+ew8nQhAYnnnqWTIISxetXbudY1B6YA4feApopQvP9/n9o3/gRHh+wQtse2s7NjFSTQ+UHixubk4akduxNKxp5OUXavk4bWnayvwn/0QmWbmwoe4FeqDkon3fXQhvYfntI0/StKmZj8M7u9+lpvou0qk0Fl+VH5IDJQeLm5uTEpgfYfHSaW67+U42b2zio/RW0xZ+/rNZHHrvEDYDtz+3tm4FOVBytHD96j8bzGwsiXiCX95cw5LnX8YYw/FkgoAlz79M9Q238t6B98hgWM3h/TeSIyUPRV78GuA1LOlUmrkP/Y5bb7qDLc1bOR6aNjVTfcOtzH3od6RTaWyCNHu4Uxc3NyfJkZKHeRs2pJxIcBmwlm5sWL+Rmdf9nNtuuoOlf1nG4fYO8pFKplj+ymvMmnkbN8+4hU1vNJHFNgIz8cX1y1vIg5KnBfX1bRLELgFZSRaNDRt46O6Hueofv89Pp9/Ig7N/w+I/v8CaVWvZ9tZ29rz9Drt27qZpUzOvLV3JM0/+iVkzb2Pat67m/rseYmPjm2QnKyO+nr+wcdUW8qR8AAsbX93fcbD3RcCvAUMWfhCwY9suXq1dwe8fe4pfzbqbG/7jJq67+npm/OBn3DzjFu791YP8ad4CNja+STqV5hgC4J7C3s5n//z6ynf5AJQPqHZbbWJRw6rvCzIZaOKjtZGAzy5qWHXVvBUr4nxAyoe0sKHuhY6SwrONkW8CTRxfGxH5elXDqnMWNa56hQ9JOQ5qa2u9xevr5i5qWHWmMTrBCLcL0swHYGA3yAMi/N2ihlWjF62re2ImBBwHyvFlFq9f+dridauuXdhQN0KCWKkxcgmYH4E8IPASQj2wCdhoDCuABUa4HSPfFsc5e3HDqlMWNdT968J1q5ZznP03Bvz/1YYnwHsAAAAASUVORK5CYII=</image>
    <image id="3">iVBORw0KGgoAAAANSUhEUgAAAGYAAADeCAYAAADPRnV6AAAABHNCSVQICAgIfAhkiAAAIABJREFUeAHtwQl4XFdh6PH/OXcWjRbL1uINx47J4jgGaVxJd+IQEocSEstZGpwNAiYkLDEJS0lYWihNKZOPgUKY5r5OB1ouTBeWDBQSSIBXSj7akkIIXhLHZmwHjzdJtmPJtnSlOzP3nufvNX1PHEm2ZALcmfj3k/wOdXV1ha/q6F62pqPnmt7Onreu6ey+e22n+aG1neaH1nR2393b2fPWNR0911zV0b2sq6srzEuY5Leod0XP/N6O7jes6ezJ9nb2bJtXkY4UYrsQPAx8USAeVKhPKtQnBeJB4ItC8LAUYvu8ihzp7eh+dk1nT3ZtR/ct174iMY+XEMmL7MZVq2Jr4+aNvZ09jxBiH0L8s4B3ABcAIaYvjBDLBbxDCfGViuEf6O3s+Y+18Z53XLvsVU3UOMmL5MqurgVr4j2fdhzvoFLq68DVgMGLRwKvUopspa60v7fD/FTvip751CjJb2jtKy+Z09vZkzYq8jmhuFehGvnta0KoDxDiuTUdPQ+8tqurmRojOX1iTYe5Xkl3O/AeoI5p8I0oXl0L5YaFlBoX4zadjdt0NqXGxZQbFlKJzsE3okxTTAjeF6nI7Ws7e94ECGqE5DRc09XVtrbD/I4Q6svAXE7CCzdQalqC07aSY4suZ3jhpYy0dzHasoKxOctwZ5+HO/s8xuYsY7RlBc7cboYXXsqxRZfjtK2k1LQEP9zAKcxX8A+9nT0PX3+B2UoNkMzQVZ1dl3gVuVEJ1ctUhEGp8SxG5pmMzL+YsdnnU4m1gQgxbSJEJdbG2OzzGZ5/MSPzTEqNZ4EwOImr3Yj6xdUrzVVUOckMrO3ovkUifwgsYhJKhHBnLeX4wksYm3MBXqSZF4sXaWZszgUcX3gJpVlLUdJgUoLFvq9+1NvZcxNVTDJNvfHuu5QQ/wREmEQl1sbw/FW4zeeiZITfFiUjjDWfy/CCV1FuWMAUosBXezvN91OlJNOwprP7bpSwAIlGyQhO+0qctpWoUB2/K0pGGW15BU7bSnwZZhIC1Gd64913UYUkp7C2o/sWgUgzCS86h5H5F1Gpa+P3pRJrY2TeRXiR2UxKib9eGzdvpMpITuKqzq5LlBBfBiSaSv08Rtr/AN+I8vumQnWMzO2iEmtnElIp9Q9XrzRXUUUkU7imq6tNIr8CRNCUG16G09oBQhIYQuK0xSk3LGQSUd9TX71yxaoWqoRkcsIvG18GFqGp1M9jtOVCgmq0ZQWVWDsTCBYbocqXAEEVkExiTYf5ZiVULxovOgen5RUEndPaQSXSzCSuWRPveSNVQKJ5bVdXsxDqk2iUjDDa+koQksATktG2TpSMoBOKz/xRPD6bgJNoIhX5cWABmtHWFfhGlGqhjCijLRcyiXklFfkYAScZp3dFz3zg7WjKDfOp1LVRbSqxdir185hIbbiyq2sBASYZR4W5B4gxjhIh3ObzqVajs5eBDKGpkxX5XgJM8oJrl72qSSpxJ5pS01n4RpRqpYwobuMidAI2vK6jo4GAkrygUle6QaEaGU8YlJoWU+1KTUtAhtDMCovo9QSU5P9Rb0ZTaliIkhGqnZIRSvXz0SlYT0BJTuhd0TMfxGVoyg0LqBXl+oVM4jVrVq5sJ4AkJwhDrQYk43jhBrxIM7XCizbjh+rRGFKFVxNAkv9LvAaNV9dGranE2phIXU4ASU5QglejqURbqDVetAWdUlxGAMmurq4wcC6aSt1sak0lOodJnLd69eoQASMXljgHCDGOb0RBhKg1SoZQRgRNuHFodCkBIytCnodGhRuoVX6oAZ2v1DICRgpJKxpPRqlVfqgOnRC0EjBSKNGEToaoVUqE0Cn8RgJGKlQDGiVD1ColQ0zgi1kEjBRCGLyUyBA6IWglYKRSvoNGKI9apUQEnRKqnYCRQogRNML3qFXKCKMTvmwjYKQPI+iUR61SRgSdEqqdgJEgRtAI5VOrfBlmEu0EjBT4I+h8j1qlZJhJtBMwUgo5jEaoCrVKyTAg0DTcuGpVjACRouINohF+mVqmZATd0eOVNgJEChUaRCP8CrVMhcLootJvJ0BkVA0PohF+mVqmZASdL4x2AkQ+tHVrCXD4NQrhe9QqX0bQ+UK1ESCS/zaIRqgytUrJCBOpdgJE8t+OoBFeiVqlZAidRLYTIJL/1o9G+CVqlTIi6Hyl2ggQyQlKcQCN8FxqlTIi6AS0ESCSE4TkABpZGaNWKRFCp6CBAJGcIJToQyP8EjVLGOgkooEAkZyglH8AjfRcapUSEp1CNRIgkhOkIQ+gEd4YtUoJg0k0ECCSE3zKB9AIr0StUjKETkEDASI5oaFU6gMU40jPpWYJA52ABgJEcsJDW7eWgOfRSM+lJgnJJBoIEMn/EOoAGuG51CIlJCDQhG5csSJCQEj+hxIH0EjPpVYpGULnyDkNBITkBQJxAI3wxqhZQqIrK7eRgJC8wEftRiMro9QqJQx0Uqp6AkLyAiHELjSi4lCzpIEujGogICQvkMrficaojFKrlAih8zEaCAjJC8qV8E40ouIglKIWKSGZQFBPQEhe8P2tTxwBBhlHKB/8EjVJCHS+70sCQjKeYhcaWXGoSYoJpCElASEZT7ALjVEepSYJJlAKQUBIxlFK7UQjPIdapBDohPIlASEZRwixC42sONQigUDnSykJCMk4QomdaGRllFqkmMhQCAJCMo5hlHehkWWHWiSEQOcrXxIQknEe3rixTyCGGUeoCtJzqTVKMYGQUhIQkl+nTtiORpaHqTmCCZRSgoCQaBRsRSMrw9QegU4oJQkIiUZItRWNUR6h5ggmUCAICInGh61oRGmYmqMEOiWFJCAkGim8rWhC5RHO+N2SaB7duHEPcJzxVAXhudQSgc8EvnIJCMlECtiGxigPU1OUh04IOUZASCb3LBpZHqam+IoJhO8SEJJJCMVWNEZ5hNrioRO+HCMgJJPwldqKRpaHqSVCKXRC+C4BIZlEKKK2ojHKwwilqBUCD13FM8YICMkkHnnqqT3AEcZTHqLiUDN8H5001BgBIZmS2ozGKB+nZigfnRHyxggIyRSUEpvRyPIwtULgo3PL0TECQjIFIdmMxigdp1YI30fnh12XgJBMbRMaWT5O7fDRhY8eHSMgJFNoKDvPAiXGkZ6L8ErUBOWj8R/bubNEQEim8NDWrSXgWTRGeZhqJ70ykzgGKAJCcnKb0MjycaqeKjOJQQJEchJKqM1ojNIxqp3wK+gUDBIgkpOQytiMxigPU+2EX0EnYZAAkZxEWLgbAcU4sjyMUB5VQfnI8gih0UNEju+hbnA79Yc3UnfkaSYQYpAAkZzEtzZtGgKxB40sj/B7pXyk52KUhzHGjhB2+oge303d4HbqD2+mYeCnNO3/MbP2/ZDG/p9Qf3gTdUO/JDK8l9DoYaRXYgJfDRIgklNRbEJTN7iNuiPbqBsqED26k+jx3USP7yYyvI/IyD4iI/sIO/2ERwcIjw4QHh0gPDpAeHSA8OgA4dEBwqMDhEf6iIzsIzKyj8jxItHju4ke+xXRoR3UDW4j9vzT1B/eRP3Bp2gY+C+a+v6dWft/xKx9P6TxwI9p6H+ChkNPEXv+GaJDO4gM7yU0ehCjdAzhu8yEEmqQAJGcimQTGqN0jMjIPiLHi0SP/Yro0A6iQzuoG9xG3ZFt1B3ZRuz5p4kd3kLs8BZih7cQO7yF2OEtxA5vIXZ4C7HDW4gdeYa6I9uoO7KNuqEC0aEdRI/uJHp8N5HhfYSdfkKjhwi5RzBKxxGVMfAr/HaIQQJEcgpSsZmXBDVIgEhOQflqM1VKSElrWyvLX3EBq1/7am689fXcdc+drOhYjk4hhggQySl89+knfwUcJUAMKWme08yisxZywYXLSFzcw5VXv5Y33HYzd/3xO/nIJz7MZzKf4u+/kuGB7Kf4k7/4ALdvuI1rXr+WxMU9KKXQScQQASI5NYVgM5rLr7iMN6y/kXVvuJ6116+h97qrWH3FZay+4jJWX3EZiYt7MFd1Y67qxlzVjbmqG3NVN+aqbsxV3ZirurnoVSarr7iM1VdcxpVXX8Ha69dw9et7uflNN/CWd7yJd7z7bbz3g3fxoT+/h49/6mN86sH7+Zsv/TX2Q1/gwb/7LPd/7i/507/8IHfdcye3vvUNrLnmdSQuMVm2/Dza57YSCoWYzODgUXRC0k+ASKZDsQnNrOYm1lx3FdfdcDU3v+kGbll/I7ffuZ7b71zP7Xeu56577uTuezdw970buPveDdx97wbuvncDd9+7gbvv3cDd927gXe9/J7ffuZ7b71zPrW+9hZvfdAM33bqOtdev4Q+vvJxLVq+iK/EHrOi4kLPPWcL8hfNobGrgNzX0/BA6j/IBAkQyDQq1GU1x916q0djYGKOjo2hKj23ceJgAkUxDSKlNaPb8ag/V6OjgMSYSfYAiQCTTUHGObgUqjHPk+UGGj49QbQYHB9EppQ4QMJJpeGznTlfAL9Hs27OXanPk8CA6KcV+AkYyTUqoLWj27N5HtRkaHEKnUPsJGMl0KbEFzd7iPqrN0JGj6IQSfQSMZJp8obag2VvcR7UZPDLIRGo/ASOZJuEbW9Ds27sf31dUk6HBIXSeoo+AkUzTY1t+ug84wjglt8RA3wDVZKD/ELqQlHsIGMkMKNiCZu+efVQL13U5OnQUjRcrDxcJGMkMCMFmNHt376VaDPQdRCnFrxHsfmjr1hIBI5kB4Yun0ewp7qNaHOw/iE4pdhJAkhnwpNqCZt+e/VSLgwOH0AnFLgJIMgO+7z4LKMY5fOh5yqUy1aC/7yATCLGLAJLMwA+2bBlBsZdxlO/Td2CAanCwfwCdUP5OAkgyU0JtR3Ng/wGqwUDfIXS+YewkgCQzJcQ2NH37+wm6cqnMkSODaPzGOvkrAkgyU0ptQ9O3r4+gO7DvAMr3+XVi70NPPDFKAElmSEmxHc3+/X0EXXH3XiZSWwgoyQyFy3I7mv4D/fi+Isj2FfejU0ptIaAkM/TwMz8dUIrnGadcKvP8ocME2d49e5lAiKcJKMlpEIJfojmwr48g21vcxwRSPk1ASU6L2oamr2+AoDo6eJRjR4+jcUebYwUCSnI6lNiF5ujgEEG1Z88+JvHs448/XiGgJKdDiEE0IyOjBNX+vQeYQKinCTDJaRDKH0LjDI8QVP0H+pnEMwSY5DQoxBAaxxklqA72H0KnkDsIMMlpEJJjaMZGxwiqgf6D6FRFPEeASU6DB2U0nucRRJ7vc+TQ8+jG1PBzBJjkNEgoo6l4HkF0+OAhPN9H0//41q3DBJjkNCghS2j8ikcQHew/zCR2EXCS0yB8VUHj+R5BdLD/EBMItYuAk5wGJUUIjSENguhg/wA6ocQuAk5yGgxUGI0MGQTRQP8hdL5gFwEnOQ0VpSJoQoZBEB0cOMgEvtxFwElOgwFhNIZhEDRKKQ4NHGYCo7SLgJOcDkE9mnAkTNAcHTqK67pojj22ceMhAk5yGoQvmtDEYjGCZqD/EJPYRRWQnAZP0YSmLlZH0BwaOIROCLGLKiA5DUL6TWhi9VGC5mD/QXS+UruoApLT4YtZaKLROoJmoP8gOil4jiogOR1CtKNpmtVE0BzsP4TO89lFFZCcDqXmoWmePYugGeg7iE4alZ1UAclpEIJ5aGY1zyJIho+PMDw8jMZtOPfcfVQByWlQMBdN8+xZBEl/3wA6ATsfeughjyogOT3z0MxqnkWQDPT1o1OoHVQJyQzdBxJoZRwhBE2zGgmSgb6DTKDkDqqEZIZ+0nFxG2AwTkNjPaFQiCDpPzCATkm1gyohmaEwpblomppnETR9fQNMIChQJSQz5CPnomma1UjQHOw7iM7wQzupEpIZEsJ/GZrZzc0EydHBo4yOjqIZ+c7mJw5QJSQzJpagaW1vJUj6+waYxA5AUSUkM6TgLDStbS0ESX/fAJPYQRWRzNwSNK3trQRJf98AOqVUgSoimSGh1GI0bW0tBMlA30F0UsodVBHJDAkhz0LT0t5KkPQf6GcitYMqIpmB6y8wWxWqkXEi0QhNTY0EhVKKgf6D6HxR2UEVkczAWNRfjKa1vZUgOfL8IOVSGc3QYxs3HqKKSGZACBajaWttISiOHzvOtme2MYFiJ1VGMhO+WIImHAmzZ/ceDg0c4vix44wMO4wMO5TcEtNVqVQYGXY4fOgwffv72b2ryPat23l601Z+9sTP+fcf/Sf/9v3H+e6/PMY3v/Zt/tn+Gn+b/js+/fHP8tF7/pz3vO0e3nrj27nrre/j8w9+kQkEz1FlJDMh1BI0v3hyEx+95y+4510f5q63vo8Nb3k3G97ybt72xg2sX3cH69fdwfp1d7B+3R2sX3cH69fdwfp1d7B+3R2sX3cH69fdwe03v5MNb3k377/zQ3zoPR/hYx/8OPd/7NN8+i8/i/VXGb5gfZEvff4f+No/5vnW1x/me9/5AT/58RM8vXkre3bvY2hwCM/3OYnnqDKSmXk51UiJXVQZyYyIpVQhIcQuqoxkZs4mwOokCCZSsvQcVUYyTVeuWNUCNDOOFHB2TLIwKmmNCOoNQcyAmAFhybQZAmIGzAkL2iKCRTHJOfWSZQ0GnU0GPc0Gq2aHeE1riCvbw1wzL8wbFkZ4+1lR/nhpHR87N8anltXz5+fVo5ig1HDuufuoMpJpCkl/KZq2iOS9Z9fxgZfX8dFzYiTPj3H/+fXcf349n1pWzwPL63lgeT0PLK/ngeX1PLC8ngeW1/PA8noeWF7PA8vreWB5PX91QT33n1/Px86N8ZFzYtxzdh13L6njzsVRblsU5Y0Lo9y0IMI1cyNc1RbmNS1hzOYQFzYaLK6TzAkLwhKGyj4TCPY+9NBDHlVGMk2+8JaiaQ0LguRIWTGBUnuoQpJpEpKlaFrCgiAZKismEOylCkmmSSCWomkNC4JkqOwzgRJ7qEKSaVKKpWhaI5IgGaoodEKwlyokmb6laFrCgiAZLCt0vqf2UoUk0yOAJWhaw5IgOeYxgVLGfqqQZBquXblyAVDHODEpiBkEyvGKj86XRj9VSDINZWUsRdMaEQSJD4x56PxSS+QIVUgyDVKJpWhawoIgGakoFL9OKQYff/zxClVIMg0+LEXTGhEEyYin0AnBIaqUZBoELEXTEpYEybDHZA5RpSTToGApmpawIEgcTzGRep4qJZkGgViKpjUiCZKyr5hIDFOlJKfQ1dUVBrWIcQQwJywIkrLPRIIxqpTkFOaX5FmAwThNIUFEECgVJqG4rLez5+u9nd3fXxs3H+rt7Pl6b2fP19Z09mR74z2f6+3o+ZPeeM9ta+Pm2qtXmp03rloVIyAkp+AJlqJpCQuCpuwzmfOAG0G8Til1A3AjcJOAd6B4L4L7UdhKqe/4vto04lSGe+M9O3s7ex5e09nzyTVx84/WrFzZzu+B5BQMKRahmROWBE2FF4VEcQ5wjYAPCaX+Rfihgd6O7mfXdPZk13b2vP6arq56fgckp6CUOgvNnJAgaOolvy0CIZYLeIeCb3gVeWhNZ883ezu733ztslc18VsiOSWxCE1zWBA0K2eFmBOW/A7UC7geRK5SV9rf22n+7ZrO7pW8yCSn5C9CMzssCJp6A+5dWscN8yNcMzfC6+dFuGVBlNsWRbnzrCi3vSzCbYui3LYoyk0LIlw3L8LqlhDdzSHOrzdoCQsEM9YE6p0C8YveTvO/1nZ0XwsIXgSSUxKL0MwOCYKo3oBXzQnxmtYQr24JkZht0NlksKzRoHNWiM4mg84mg1WzQ6xuCXHdvAi3LoywYUmUPzs3xieXxbjn7DreuDDKq+eEWVgnEIJpUgklxLd74z1P9naaV/MbkpzaWWhmhwW1KCIFi2KSnmaD188P84GlMZLnxXjbWVFWzQ7RFBKckqIL1CO9HT2Pr/2Di5ZzmiQncU1XVz3QwjiGgCZD8FIRMwQrGg1uWhDhL86N8e4ldVwyJ0RMCk5KcJnyvE1rOro/ceOqVTFmSHISXsVYhGZWSCIEL0lCwMvrJevmR7jvvDpuWRBlUUxyEhEhxEdGnMov1nZ0v4IZkJyEr9RZaOaEBbVCROuoO+9CYhd0EF1yLuH2+cj6BqYjIgWJ2Qb3nF3HhiVRlsQMTuICJcSTvR3m25gmyUkIxMvQNIeoCSJax5wrX09j9yU0rLyIpotfQ/Nrr6XlultpXXcbzX94DQ0rLyLysiWIcJiTOb/e4H1nR3n7WVHaI4Ip1CHUF9Z2mg/eB5JTkJyElJyFZnZYUAuii89BNjQyGRGJEJ67gNgFHcy69Epa191G8+VrqTvnAkS0jqlc2GjwwZfXcVVbmLBkUgp19886zS+tXr06xElITkYxH01zSPCSIwTh+S+j0byU1utupdG8FGPWHCYTEoIr28Pce3YdC+okk1Nvjg2OfL2rqyvMFCQnoVBz0TSGJLXA3bMLf2SYGTMM6s65gDm9N9J00WpkrIHJzI1K/nhJHatmh5iMgOvnV4y/ZQqSkxDQiqZRUhOUO8bg97/JyFM/YfSXz1Dat5vKkUOoSoVpERBdej5zrr6Z2PmvACHQhSXctCDCdfMiCCZSqNt7O3rewyQkJ6GEakfTEBLUCuWOMVp4hpFf/IRj//4Dhr7/Lzyftxl85Kscf+JHjO3ajj98nJMRoRANXRcz69IrEZEok1ndEuKm+REkkxB8pveVPZeikZyMEu1oGkKCmqYU3vAx3N07GP7ZjznyyFcY+v43Gd2+BVVymUpk4WJmX3Edsr6RyVw0J8QNCyJMIoTk82vOPTfKOJKpCaANTaMUvNRUjhxmZON/ceTb/8zIUz9BuWNMxpg1m9lXXIuI1jGZVbNDXNoSYhLLaJjzp4wjmcIfxePNQJhxolIQlrxkqUqZ0cIzHHnkq4wVtoJiAlnfSHTxOUzlunkRzqmX6AR8+JqursW8QDKFCtF2NA0GZ5ygyiWGn/pPjv34MVSpxExI4OYFUcISXcQrG3fzAslUhGpD02gIzvj/Sgf2cvSHD+M7I/wPf2QYd88uTqY9Iri8JcwEQr1t9YoVjZwgmYLy/HY0jSHBGb+uMnSEwe99g+Gf/wfDP/8PBr//TZQ7xqlc1hImIgWaObFQ7CZOkExBIeeiaTA4YxLKHWNsx7OM7XgW5Y4xHfUG9DQb6ATidZwgmYIQtKJpDAnOePF0NRtM4nJASKbgo+rR1EnBGS+exXUGUSnQzL2ys+dCyRQERNA8edQjU3TJFF0yRZdM0SVTdMkUXTJFl0zRJVN0yRRdMkWXTNElU3TJFF0yRZdM0SVTdMkUXTJFl0zRJVN0yRRdMkWXTNElU3TJFF0yRZdM0SVTdMkUXTJFl0zRJVN0yRRdMkWXTNElU3TJFF0yRZdM0SVTdMkUXTJFl0zRJVN0yRRdMkWXTNElU3TJFF0yRZdM0SVTdMkUXTJFl0zRJVN0yRRdMkWXTNElU3TJFF0yRZdM0SVTdMkUXTJFl0zRJVN0yRRdMkWXTNElU3TJFF0yRZdM0SVTdMkUXTJFl0zRJVN0yRRdMkWXz+9xMQQTSF8tlkxJRdAcLvkUHI+C41FwPAqOR8HxKDgeBcej4HgUHI+C41FwPAqOR8HxKDgeBcej4HgUHI+C41FwPAqOR8HxKDgeBcej4HgUHI+C41FwPAqOR8HxKDgeBcej4HgUHI+C41FwPAqOR8HxKDgeBcej4HgUHI+C41FwPAqOR8HxKDgeBcej4HgUHI+C41FwPAqOR8HxKDgeBcej4HgUHI+C41FwPAqOR8HxKDgeBcej4HgUHI+C41FwPAqOR8HxKDgeBcej4HgUHI+C41FwPAqOR8HxKDgeBcej4HgUHI+C41FwPAqOh+MpdNKQcyVTEAjFGb8XCn+uZAoKcQBN+7x5xBMm8YRJPGEST5jEEybxhEk8YRJPmMQTJvGESTxhEk+YxBMm8YRJPGEST5jEEybxhEk8YRJPmMQTJvGESTxhEk+YxBMm8YRJPGEST5jEEybxhEk8YRJPmMQTJvGESTxhEk+YxBMm8YRJPGEST5jEEybxhEk8YRJPmMQTJvGESTxhEk+YxBMm8YRJPGEST5jEEybxhEk8YRJPmMQTJvGESTxhEk+YxBMm8YRJPGEST5jEEybxhEk8YRJPmMQTJvGESTxhEk+YxBMm8YRJPGEST5jEEybxhEk8YRJPmMQTJvGESTxhEk+YzF2wAJ3whZJMQQj2onn5BeeTzFoksxbJrEUya5HMWiSzFsmsRTJrkcxaJLMWyaxFMmuRzFoksxbJrEUya5HMWiSzFsmsRTJrkcxaJLMWyaxFMmuRzFoksxbJrEUya5HMWiSzFsmsRTJrkcxaJLMWyaxFMmuRzFoksxbJrEUya5HMWiSzFsmsRTJrkcxaJLMWyaxFMmuRzFoksxbJrEUya5HMWiSzFsmsRTJrkcxaJLMWyaxFMmuRzFoksxbJrEUya5HMWiSzFsmsRTJrkcxaJLMWyaxFMmuRzFoksxbJrEUya5HMWiSzFsmsRTJrkcxaJLMWyaxFMmvRaXajU4LnJVPwULvRPLtpM77vc8aLZ9f2X6ITQhyUTGFsdsNGYIhxjh89xtaNmzjjxdG/bz+/KuxA40vD+6lkCo8//ngF+N9ovvr5v+eM35xSii9+7kGUUmieeuSppw5LTkLBN9Bs+umTfPPL/8gZp69SqfCFv3qA//zXf0On4GucIDmJxOYnHwI2o/ni5x4kfd8neP7gIc6YvtERhx9862Hec8ub+fY/fZUJFHtGjzb8L06QnMR94KP4MBqlFD/41sO85cqred8b38Jn/+w+/v6zafJ2jrydI2/nyNs58naOvJ0jb+fI2znydo68nSNv58jbOfJ2jrydI2/nyNs58naOvJ0jb+fI2znydo68nSNv58jbOfJ2jrydI2/nyNs58naOvJ0jb+fI2znydo68nSNv58jbOfJ2jrydI2/nyNs58naOvJ0jb+fI2znydo68nSNv58jbOfJ2jrydI28yHdBOAAACZElEQVTnyNs58naOvJ0jb+fI2znydo68nSNv58jbOfJ2jrydI2/nyNs58naOvJ0jb+fI2znstMXf3J8i9eGP8q51t3DzpX9I+r5PUNy5i0kohbrn8d2Pj3GC5BQe3fLk94QQ9zMJpRQ7nt3GDx95lG/m/gk7bWGnLey0hZ22sNMWdtrCTlvYaQs7bWGnLey0hZ22sNMWdtrCTlvYaQs7bWGnLey0hZ22sNMWdtrCTlvYaQs7bWGnLey0hZ22sNMWdtrCTlvYaQs7bWGnLey0hZ22sNMWdtrCTlvYaQs7bWGnLey0hZ22sNMWdtrCTlvYaQs7bWGnLey0hZ22sNMWdtrCTlvYaQs7bWGnLey0hZ22sNMWdtrCTlvYaQs7bWGnLey0hZ22yNs5vvv1b/Dj7/2A4q7n8DyPKQn1oce2/DzPCyTT8N1NP/sIir/hjN8GF8Q9j276+acZRzJNj2558m4Bbwb6OeNFoeBxw/fjj27+2WfRSKZPfXfzk/9YCvkXKKU+AjwJKM6YCSUQO0E8IJR65WObn7z8kaef2s4kJDP0r089dfSxLT+//9HNT5peyH+Z8lWvUuItCu5VkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQUpBSkFKQEogPK8W7EOJWJVldCvlzvrv5Z+c9uvln7//ulp8/w0n8H1GwlWUp3ztVAAAAAElFTkSuQmCC</image>
    <image id="4">iVBORw0KGgoAAAANSUhEUgAAAEYAAABHCAYAAAC6cjEhAAAABHNCSVQICAgIfAhkiAAAC4pJREFUeAHlwQtclGWiwOH/+3544Y6ieU20JG3hMKPjYNo5Ri1qDKJu5q1jWWlpa6mpWW1mam673sv7Je1iraV4SR0Izx6lslJwBNRsUxM1U/GCCIgJM9+77O9wfmfO56ACgxd8HslNkmCxtLCZOgyLN0UvjzNZt9mirEdtJqvLZrIqm8mqbCZrsc1k/clmsm6MM1tnxEV1eLxnmwcDuUEkN1CCxdIgzmR9M95k3edyyqMgFivUswJiELQAJP+nFnAfkCAU44QQa5x1i8/aTNYttqjooXGtW9ehGkluAFu7dmHxZutCl1MeFTBFQQSVUxvoilDL8K93OM5kHRsTERFANZBULxFvtj6P7rNXKV4A/PASAU0FzPTz8TsUZ47ujZdJqkkPU6dmNrM1VSmWAIFUn0ZCqfU2k3VFrMUSjJdIqoHNFH2fjutbFF0oh5SSNhFtGfTck7z97jssXb2CL77ZjH1HCvYdKSRu3cDcj+bz6tQ/kdC3F42aNOIanqntlDviojo2xwskXhZn6tAO1DegwvAgMCiQfoMH8NHGT5i9/D0GDhlE+wcsNGvRDJ9atfhfvn6+3NsmnC6xDzF87B9Zsf5j3vtwPg93fwRN0yhHWyHU9h7mjuFUkcSLbBHWxgKRBNyFgZCSnv1788GGlQx+4RnqNwilolq3DWfc5FdZtmYFnbp0xjMVpiv96x7mjuFUgcRLYmJifND4DGiMQf3Q+kxbOINhL7+Ar58vVdWoaWMmTH+LsW+9gn9AAB401nElJlgsflSSxEt8cwsnIXgIg6bNmzFz2RwizJF42yNxscxYOpv6DUK5ghJRzhK5kEqSeEGCxdJCCDEOg9CGoUxfMotGTRtTXcLuCWPGklk0atoYIyEYHBcV/RSVIPECl1NMBOrgRtM0Xp36J+qF1qO6NW7WhClz/oyvvy9GQqi/douK8qeCJFXUvX371iAGY9D/mSeIMEVyozQPa86Lr47Cgya1ZN3RVJCkijSXNhjwwU1wSAiPPdGHGy2m28N0iX0II6XUeNu/WbtQAZIq6GHq1Ayl+mDw+FP98PXz5WZ4cthgNE3DIAjJf9tMHYZxnSQV1C3Sene8yTrFZrL+pOM8jhD340ZIySNxv+dmaXp3M7r26IYHPiAWx5uj3+A6SK5TD1OH6Diz9QsfjWwFbwL34cH9kfcTUi+Em2ngkEEEh4TgiVJqapzZ+hzXILmGBIvFL95knakjvhOKnoDGVXR++N+52Rrc1YB5KxcSYY7EE6FYEGfq2I2rkFxFXLuOv9OdWpaCsYDGNdzVuBGx8V25FYQ2DOUvC6YTG98ND2oJ9NXdTdYIyiEph81sNQtdT1Wo1pRDSkl42/t4tFccw8f8kbkfLyAwKJBbhaZpjJ4whu69HsWDYA1WxsTE+OCBxIOEKEt7FFuBhnjQtHkznn1pKJ8kreLdD+fx0uujSejXi8CgQG41QghGjB9J+47t8aCd3/mikXggMYi1WIJdQiYC9TCo61uX50cPZ+nq9+nzn30JDgnhdqBpGq/9eQJh94RhJGBygsXSAgOJQW2nXAK0wqB5WHPmr1xErwF/QEjJ7cY/wJ8xE19BSok7hQpwOeV0DCRu4s3RfYH+GITd25Jpi2bRpHlTbmet24aT0Lc3HjyeEBXdCjeSMpNAKqUmYhAYFMjk2VMJqR9CTfDksKcIbRiKgeaSahRuJGV2RnV4DIjEYNQbL9OwUUNqCl8/X3oP7MMVFM/2NptDKCMpI4QYiYHZ2o5ODz1ITdO956P4+vtiEHiZWn0pIynVLarzXUBnDJ4YMoiayD/An2494vCgB2UkpTRZ0gvQcBN2b0sizJHUVDHdYzASiq4JFosfpSSlhOL3GDzwH52oycLbhlMvtB4GvrpLe5hSkn8R6n4MLJ06UJMJKbF2jsZIoR6klJwEEiXCMWjRKoyaLrJdFFdQRFJK7jJ1agL44iYoOJjAoEBqupb3huFBJKWkUK7aGAQEBnAnuLtlS6SUGLTs2ebBQFns49QwkJrgTlC7Ti0aNW2MgXDWLWki8aCkxMmdIiAggCtIgmRtIU4ACjfnTp9F13XuBH4BfhgpF0Fyk8NRBJzCjdPp5Myp09wJ/Pz8uIIkSFJKIH7GYP/e/dwJdKVzBV25JKWU4nsMHN+lcycoLCjESCLyJKWk1JMwSP8ujcu/XaamK7pYhJHQyJeUOqmpb4F83BQWFLJl05fUdOfP5mKkU5InKeVwOEoUfIbB+lXrKCkupqbKy80j73weBr8VBQf/KikjELMAHTc5J06xasXfqKkOH/iZKyj2paamOiVlkrLSDij4AoPElas58OMBaqKD/ziAkRBiD6Uk7qScAFzGjcvlYsq4iZw4/is1Tdr2HRjp6BmUkrhJzti5H5iEwflz55nw0uvknMyhpsg9e46f9h/ASOoiiVISg6J6/jOBNAxyTuYwavAIdn6zg5rg679/hdJ1/h+h9tj3ph+mlMQgNTXV6SOdfwCyMSjIL+Dt8ZNYOGMeuedyuV05S0rYsGodRkqJDZSReLAxI+OE0IlVcAIDpRT2tZsZ2udpls9bRsGFfG43W7/cypmcMxi4NCE/oYykHPa96YeRsitwGA8u/3aZdZ8mMnLwixTkF3C7KLiQz8rFH+JB4ubMnQcpI7mK5Iyd+2uLEouC9ZTj9KkcvtqyjdvF/GlzyT2Xi4GSUvwFN5Jr2JCZmZecld5HIEYCeXhw8vhJbgeb1nzB9q3fYCSEWLs5Iy0LN5Lro+xZafOEXuce4EMMzp4+w60uaZ2dJXMW48EZzSlexEBSAfa9288rod7H4PCBw9yqLhVdYv60uSyYPhel6xhJxLCN+3bmYCCpoEsll7IAHTcnjv/KmZzT3EoK8gvY8Pk6nu83hOT1djwRgkWbs9LW44GkglJ/+KEQcGCwfet2bpaC/ALsazfzwYLlvPfObMYMGcUTj/Zj2Zwl5J49hydCiES/8JYvUQ5JZQiRhIF97SacJSXcaAUX8hk1eAQLZ8wjceVqtmxM4acf/oGu65RL8P7FEL+Ba9ascVEOSSUop2sloHBz8vgJNiVu4kZbNGsBOSdzuE5FSvB8Umb6c6mpqU6uQlIJyfscPwN2DFYt/5QzOWe4UXZ8/R1fbUnlOujA50jn75Iz05dxHSSVJDRtPFCCm4uFhUwe9yaXLl6iumUfzObdqbO5GoE4pAQzXZqrTVJW+oCkjIyjXCdJJdl37/hRoRZjkH0wm6mvTaboYhHV5fiRX5gw6jUK8gswEkK8owsVr/noYfastPDkzPRXUnbvPkQFSapAd9aahOIYBpnpGYwdOooTx3/F277dtp0xQ0eTl5uHB2vtmWlvfJm5K2mTw3GMKpBUQcoP3+cKVDyQj8Gx7GOMfGoEqz/6jOLLJVTV2dNneXfqbN55/W0uFhbiwX7NRx+Ol0iqyL5n1z6B6Ac4MbhUdImPFn3AsP5DSFy5mtxzuVTUkUPZLJmziOf6Ps1/bU7BE4E45PLRYzc5HGfxEokX2LPSUpSuegJ5eHD6VA4fLFjO0z0H8fqI8Xyy9GMc3+/i+JFfuFhQyL+UFBdTWFDIkUPZbEvZyvK5Sxk2YCgjBg1n4+cbKL5cgicCcUjJktgUh+MkXiTxkuS9u5JdmsuKUj9SDpfLxR5HFqtWfMrEl99g2ICh9Ovah/gHutO7SwL9u/ZhxKDhzHxrGuv+tpbjR37hGtbWEsXWpIyMo3iZxItSdu8+pHy1B5RgJlBM9clVqCFJWemPb8jMzKMaSLwseefO/OTM9FekkJEK1gM63nMBpSYV++j3JGftWkE1klSTzZk7DyZnpT+m+eitBLwFHKFyXKC2CcEIoddplbRn1+S/OxwXqGaSarbJ4Thmz0qfkpSV3gpEGwTPIHhfILYDB4AC/kcRkAscRJAM/FUoNdDHJZslZe16xJ6ZvtC+d/t5bpB/Au3PHm1WWctoAAAAAElFTkSuQmCC</image>
    <image id="5">iVBORw0KGgoAAAANSUhEUgAAAGYAAADeCAYAAADPRnV6AAAABHNCSVQICAgIfAhkiAAAIABJREFUeAHtwQt8nGWd6PHf88wlSZM2vSW9t5a2gC0kU9PMtNAWLEppAghyXTxV8YIrwsJeAWH38Dn6IuOul1lf3R09+Oroul2Z9YICKyvadb1BBdoZC5U2TWluhU6b6S3Nm8y8/9PPWfac8CRpk4r6ztDvV/N71NTUFLqsYcU5Gxqar2hpbL55Q+OK21obo3e1Nkbv2tC44raWxuabNzQ0X3FZw4pzmpqaQryBaX6HWpY1z2xpWPFHGxqbky2NzS/MKOg+rdQOpXgE+LJCfU6QBwV5UKE+B3xZKR7RSu2YUdDHWhpWPL+hsTnZ2rDixivPi83gDUTzOrtu1aqq1kj0upbG5u8RpBOlvqHgFuBcIMjYhVDqzQpuEaX+uRDwulsam3/aGmm+5cpzLpxImdO8TtY3Nc3aEGn+276+4isi8k3gciDA60cDF4qQLFQOdLU0RD/Zsqx5JmVK81tqPX/1lJbG5kSgoHcr4S8EqeF3byJK/pIguzc0NH/mbU1NtZQZzelTGxqi7xbt7gD+BKhkLEITUBNno6adja5bhprRgJrRgK5bhpp2NmriLAhNYIyqlOLOcEHvaG1s/h+AokxoTsMVTU3TWxui31dKvgrUczKVk1H156EXXYpufDeB829CL2lBL1iLmrcKPSeKnhNFzVuFXrAWvaSVwPk3oRvfjV50Kar+fFRlLacwU+BrLY3Nj1x9bnQaZUAzTpc1Nq0uFvRzoqSF0egQavpSAue8g8DSa9FzV6Jq56MCYcZKBcKo2vnouTH00uvQ51yJmr4UdIiTuNwNy7OXL4+uosRpxqG1YcWNGv0kMJeR6BBqZoTAeTeg518A1XW8XlR1PXr+BQTOux49MwKBECNSzPc8+XFLY/P1lDDNGLVEVnxElPonIMwIVO189NJr0bNXQLCS35lgFWr2CvTS61BTlzCKCmBTS2P0zyhRmjHY0LjiNkTZgMYUrEIvXo9edCkqXM3viwpNQL/pIvSiSyFQwQgUyKdaIis+QgnSnEJrw4obFSrBCFTNTAJvvho1aR5/KKp2PvrN70RVz2BEov6+NRK9jhKjOYnLGptWi1JfBTQGNWUhevEGCE3gD02Fq9FLWlC1CxiBFpGvXb48uooSohnFFU1N0zX6n4EwBj3tHPTCdaAD+IYOoBe9DTXtbEZQ4RVl0/plq6ZSIjQjU95g4KvAXAxqykLUgtWAwn8UesEaVO0ChlHMDwQLXwEUJUAzgg0N0Y2ipAWDqpmJXnAxoPAvhV64DqrrGcEVGyLNN1ECNIa3NTXVKiUPYgpWoReuAx3A93SAwMJLIFiJSQmfuioSmYzPaQzhgv5fwCwM+k1rITSBkhGuRi9YywhmDEj4b/A5zRAty5pnAh/EoKaehZo0j1KjauejpixkOPnw+qamWfiYZggJ8edAFUPpEHpOjFKl56xEBUIYKnVB34GPaV515TkXTtSi/hiDql8GoWpKVrga6pZiUvDhSxsaqvEpzasKlQPXClLDUDqErl9GqdP156MCIQyTQqrianxK8//IRgxq6hIIVlHygpUwdREmgXfjU5oTWpY1zwR1EQY9bQnlQk09mxGs27B8eR0+pDlBBeRiQDNU5WSorqNcqOo6qJiEIaAldDE+pPm/1DoMunYe5UWha+cznLwVH9KcIIo1mGpmUXZqZmES4SJ8SDc1NYWAxbyGgpqZlBs1cRYjWHLxxRcH8Rk9e4BFQJChQlWoQJiyEwhDqApDqCZ/fCE+owtKL8GgKidTrlTFZEyeyDn4jFaaaZhC1ZStcA0mpZiGz2glaiKmQIiyFQhhErwafEYLUo1BBcKUKxUIM4ynJuEzWikV4I0kEMakFNPwGS3i9WHyCpStQCUmUVKHz2il1DEMUixQtoIVmJSnp+Mz2oNjmLxBypUKVWESJXX4jAZ1DJNXoGwFKxlBHT6jFd4xTF6BshWsYAR1+IzWSh/F5A1StgJhlNIYqq9btaoKH9GqUOzFIAWX8qUgWInp0JHCdHxEKwn2YioOUNaClZgqtFeHj+gKOdqLqdgPCGUrWInJU4E6fEQ/vH37ANDHUCJQLFC2gpWYPCXT8RHNf+nF5LmUKxWsYjipw0c0/+UgpsF+ylawApNG1+Ejmv+yD4MMHqdshSoxeSLT8RHNCSJ0Y5DCMcpWsAqTgun4iOYEpenGoAb6KFs6hEmgGh/RnKBE9WCQweOUK6WDmDSqGh/RnCDidWMaPEbZ0kFMgtTgI5oTdEB3Y5DBPsqV6BAjqMZHNCd4DHZjGjxOuVI6iEmgGh/RnFA9MNADCEMN9gFCWQqEMCmoxkc0Jzy8ffsAcIDXEBjsoyzpACOoxkc0/01JNwYZPE5ZUgGU0hiC1y1bFsYnNP9NVDemgWOUK9EhTH16SjU+oXmVQnVjGjxG2QoEMQ2KW4NPaF7lIXswiHuYsqWCmLSWCfiE5lVKqTZMA0coVyoQxBRCqvEJzau0eLsw9R+mbOkQJo9ANT6hedVgIbQLg7iHQYRyJDrIMIoJ+ITmVT/Y/ouDQC9DSREG+yhHSilMnudpfEIzlNCGQQYO80ahA1rjE5qhFG2Y+o9QnhQmERQ+oRlCRHZhGjhMWVIKkxJP4xOaIZRSbRjEPUxZEobxtNb4hGYIJWoXBnEPU45EKUwBQeETmiECgcE2TP2HKEdKKUyeeBqf0AzxyHPP9SjUUYbyBmGwj7IjDKO01viE5rXkhB0YpL+XsqMUJhFR+ITGILAdgxzvpfwoTEpE4xMag9KyHVN/L2VHCSYBhU9oDB5sxyDHeyk/GpNopfEJjUGr4nYMqj8PCGf8/mgMjz333F7gCENIcQAG+igrUmQYT1x8QjOcAC9g6u+lrHhFTErpfnxCM7LnMUh/nrLiFRlGeS4+oRmBErZjOt5LOREpYlKe7scnNCPwRLZjkP5eyooUMSnlufiEZgTBsGzHIMd7QYRyobwipkIx0I9PaEbwvWee2QscZChvEHEPUy7EK2LSAenHJzSjkm2Yjh+gbHhFTIFgsR+f0IxCRG3DdPwg5UJJAZM7WNGPT2hGoTTbMEjfAcqGeJi8kOviE5rRbcUgxw9SLkSKmEKHDvXjE5pRVA/2PQ8MMNTgMaTQT+kT8DwM3uO7dg3gE5pRPLx9+wDwPKa+A5S8wgAgGA4Dgk9oTm4rBjl+gFInxX5G0IuPaE5ClGzD1HeAklccwCTQi49oTkJLYBum4wcpeYUBTBp68RHNSYSU+xwgDCH9efAKlASviPTnkUN78V75NV7Hz/HafoD30o8ZRqlefERzEt/ZujUPai+vIUh/L39QXhEG++D4QeRIN3JwF/JyBq/j53ht/46347t42W9Q3PoVvOfTeG1PIJ2/RPY/jxzqgMF+hvGkFx/RnIqwFYPX8XO8vT/F63wK6f4V8nIGeTmD5F5AcjuQ3A6kdzeSb0fy7Ui+Hcm3I/l2JN+O5NuRfDtysA3J7UByO5BXfo28nEH2bcXrehpv78/w2n+M1/YExRcfpbjjO3i/3oS37asUtzoUs9+g+MK38HY+hrdnM17X08j+55FDLyF9+5HBPkAYK1HSi49oTkWzFdOx/UhuB/JKFm/fVryup/G6nsbb+zO8vT/F2/tTvPYf4e1+Em/3k3i7n8Tb/STe7ifxdj+Jt/tJvN1P4u35Md7en+Lt/Sle5y/xup7G6/4V8nIGyb2A9LYhh/bC0R7oyyEDR5HiIL8bqhcf0ZyCFrbxhiC9+IjmFMSTbZQopTV1M+ppaGpk/Tsu4z0fvpm7rXuJNEcwCSqPj2hO4dHslnbgED4SCASYMm0KC85awPnLG1hzyVrecePVfOCOD3HXx+7hk8lP8eVvp/jOfzzCV777NT7x+U/yJ/f8Kde/50bWXLIWEYbRqDw+ojk1QbENw4arWnj/7R9k44few7Ubr+ead13HZVe1cNlVLVx2VQtrLlnL6nVrWL1uDavXrWH1ujWsXreG1evWsHrdGlavW8Pat13EZVe1cNlVLbzjhndy7cbrue7dN3DzR97PrX95G3/2N3/JffG/wfrcgyS+YvPFb36ZTU+keeRnj/H1RzfxhW98kQf/4W+527qXW+78Y67+o3ey9u0Xs6zxPGbMmkEwFGIkB3IHMCnNPnxEMxbCVgy1Uybzznddy40338TNH3k/77v9A9x+9x3cfvcd3H73Hdxt3cs9D9zHPQ/cxz0P3Mc9D9zHPQ/cxz0P3Mc9D9zHPQ/cx10f/yi3330Ht999B7f86Ye4+SPv5723vo9rN15P6zVXcEnL21h10YVEmpez+NwlzJk/h4mTJvLbOrj/AKYig934iGYMBNmGYffONkrR8b7j9B3rwzDw+HPP5fARzRgERbZi2P1iG6Wo98BBhlM9gOAjmjEo9B3aDhQYIvdKjiOHj1BqDuQOYBKRbnxGMwaP79rlKvgNhj27dlNqcq/kMGmtuvAZzRiJkgyG9p3tlJqDuQOYBOnCZzRjJSqDob1tN6Xm4P6DmJSoHnxGM0aekgyGPTvbKTUH9ucYTrrwGc0YKS+QwfBS+0t4nkcpOZg7iKko9OAzmjF6PPNUJ3CQIdx+l+6ObkpJT2c3pqDWe/EZzTgIZDDsaWunVPQf76f3YC+GYtXg0ZfwGc04KMU2DO07d1Mqejq7ERFeQ7Hn4e3bB/AZzTgoT2UxtLe1Uyp6uroxibALH9KMQ1FLBsNLbXsoFT1dPZiU0IYPacbB89znAWGIl3teZsAdoBR0d3QzjFJt+JBmHJ7IZI4hdDCEeB5de7soBT2d3ZiUeLvwIc14KdmBoeOlvZSC7o5uTF4gsAsf0oyXUi9g6NjTgd8NuIPk9ucweDWVuh0f0oyXyAsYOvfsxe869uxBPI/XUh0P/+IXx/EhzTiJVjswdLzUgd/t3rmb4SSDT2nGKTSod2Do2tuB53n42Z5dezCJSAaf0ozTI79+6mURDjDEgDvIKz0v42d72toZRqksPqU5DUrxGwwdezrwsz272hlG6yw+pTkt8gKGrs5O/Kr3QC/53jwG93ht1Yv4lOZ0iGrD0Lv/IH7VvqudETy/efPmAj6lOR1K9WI4evQYfrV3zx6GUZLFxzSnQYmXx3D08BH8quulTkbwa3xMcxoElcdw7Ogx/KqnsweToHfiY5rToDSHMRzvO45f9XT1YJKC2o2PaU5DEQYxFAtF/KhYLLJ/3yuY+uXobnxMcxo0DGIoFAv40cs9+ygWixj2bd6+/Sg+pjkNovQAhmKhgB/t69zHCNrwOc1pUJ4UMBSLRfyop6uHYZS04XOa0yBaBTEEAgH8qKezC5MS1YbPaU5DAAlhCASD+FFP1z5MnqINn9OchoJIGEMwEMSPerq6GcbTbfic5jQEIIQhEAzgNyLCy937GCYw0IbPaU6HYgKGcEUYv+k92Ev/8X4Mhx9/7rn9+JzmNChPTcQwoboav+np7GYEbZQAzWkoChMxVE2owm/2dfVgUkq1UQI0p0FpbyKGCdVV+E1PZw8mT6SNEqA5HZ6ahKGysgq/6ensxqQVuykBmtOhVB2GSVNq8Zuerh5MRY82SoDmdIjMwDBl6mT8prujG5MOFHZRAjSnQSlmYJg8ZQp+cuTwEY4cPozBrV68uJMSoDkNAvUYJk+bjJ907e3CpGDXww8/XKQEaE7PDAyTp0zBT7o7OjEJspMSoRmn+0ED0xhCKUXt5En4SXdHN8OI3kmJ0IzTzxsumA4EGKJmYg3BUAg/6drbiUm07KREaMYpxEA9htqpk/Gbro5uhlG8SInQjJOHrsdQO7kWv+np7MIU8IK7KBGacVLKm4NhytQp+EnvgV76jvVhOPb9bb/opkRoxk0twFA/sx4/6drbyQh2AkKJ0IyTwDwMdTPq8ZPujm5GsJMSohm/BRjqZtXjJ10dnZhE5EVKiGaclMh8DPUz6vCT7o5uTFrrnZQQzTgppedhqJtZj590dXQynOykhGjG4epzo9MEqWGIisoKJtXW4hciQk9nNyZPFXZSQjTj0F/hzcdQN7MeP8m9kmPAHcCQf/y55/ZTQjTjoBTzMdTPqMMvDuXzZH61lWGEXZQYzXh4agGGcLiC3Tvb2NfVw6F8nqNHjnL0yFHcfpexKgwOcvTIUV7Z9zKdL3Wya8dOss9u49lfPsNPf/Sf/PDRJ3jsW4+S/to3+fqXvsaXPpvk7+7/JH99xz3ctvGP2dj6R1x5YQs3XXYDn/7Y3zGMYjclRjMeShZg+OV//oLbN97K+695LzdddgM3vP0abnj7Nbzz4itpXbme1pXraV25ntaV62lduZ7WletpXbme1pXraV25ntaV63nHmsu54e3XcPNV7+ZDN7yfO957G3ff+lf89Z0f5RMf/Tif+din+Pwn/x7n8w/xzw99ne9s+hY//rcnefapZ2nf2c7BAwcpFoucxG5KjGZ8zqIUiWqjxGjGRS2kBCml2igxmvF5Ez5WFVAohhM9sJsSoxmj9ctWTQVqGUIrWDIxzILqEPVVQWqCmuqgojqoCGvFWAWVojqomF4RYGZVkIUTQ7y5Nsz5kytZOb2KtTOquGRWNVfOq+HaBZN411mT+PA5U7jrvGlYy+uwYzNJrZ7NF1bOQhhmoHrx4k5KjGaMgtpbiGFmVYiPLa8j3lTP3zfP4H9fMIuHLpjNQxfMJrV6NpvWzmHT2jlsWjuHTWvnsGntHDatncOmtXPYtHYOm9bOYdPaOXx9zWweumA2dmwmn22ewSeW1/M/G+u4t2Eady6dyq3nTOWDSyZz08Jarl0wkSvmTuSiGRNYPrWSRRPDTK8IENaKXH+BYRQdDz/8cJESoxkjTxUXYqivDOAnObfIMCJ7KUGaMVKahRjqKwL4yQG3yDCKDkqQZowUaiGG+sogfnLALTKMqL2UIM0YibAQQ31VAD854BYwKUUHJUgzdgsx1FUG8ZMDbhGTV5QOSpBmbBSwAEN9ZRA/6R0QTCKBLkqQZgyuXL58FlDJEBMCmuqgwk8ODRQweTqwjxKkGYNBCSzEUF8VwE+KAn0FweANTA0fpARpxkCLWoihvjKInxwd9BBeS4TezZs3FyhBmjHwYCGG+soAfnJ4sIhJKfZTojRjoGAhhrrKAH5yeFAYwX5KlGYMBBZiqK8M4ifHCkWGkwOUKM0YKNRCDPWVQfxkwBOGU0cpUZpTaGpqCoHMZQgF1FUG8JOBIsMp+ilRmlOYOaDnAQGGmBwOENYKPxkUj2GEi1oam7/Z0rjiB62R6MMtjc3fbGls/pcNjc3JlkjzZ1samu9piTS/tzUSbb18ebTxulWrqvAJzSkUFQsx1FUG8JtBj5EsAa4DdamIXAtcB1yv4BaEO1A8gOCIyPc9T7Ye6yscbYk072ppbH5kQ2Pzgxsi0as2LF9exx+A5hQCWs3FML0yiN8MesLrQCMsAq5QcJcS+bbygi+3NKx4fkNjc7K1sfmdVzQ1TeD3QHMKIjIPw7RwAL+pDml+RxRKvVnBLQL/Wizo/Rsam7/V0rhi45XnXDiR3xHNKam5GKZVaPzmgulVTK8I8nswQcHVoFKFyoGulsboP25oXLGc15nmlLy5GKZWBPCbmpDmwbfU8b7Fk7lpYS03L5rMh86ewp1Lp/LR86fzp0uncufSqdy5dCofXDKZjWfV0jq3hjUzJnD+5ArqKgMoxm0iyIcU6tmWxugvWxtWXAkoXgeaU1JzMUyrCOBHNSHNpbOruXJeDevnVPPWmRNYOb2KhikVxKZXsXJ6FSunV3HJrGpa59aw8axaPnLOFO5tmM7nojP5yoWz+cTyem49ZyrrZ9ewoCaIUoqxkZgo9d2WSPOWlsbo5fyWNKc2D8PUigDlqCKgWDgxxNoZVdy8uJb4W2bw0KqZ/NV507hkVjW1Yc0pCU0g32tpaN7c+paVb+Y0aU7iiqamCcBUhggqxeSQ5o1iQlDzlqmVfHDJZP4xNpP7G+tYP7uGCQHNSSkukmJx64aGFR+/btWqKsZJcxLFQmAuhsnhAEop3oiUUpxbG+bmxbX8w8qZfOjsKSycGOIkwkqpe4/1FZ5tbVhxHuOgOQlPZB6G6ZUByoUKVxB409kEFi1Fz1mInlqPqprAWFQEFG+dOYFPLK/n3obpLJ4U5iTOFaW2tDREP8AYaU5CoeZgmBrWlAMVriC0tpVgQ4zgsiZCTasJrV5P+O3XEN5wA6ELLiW4rAk9Yy4EQ5zM+ZMr+HikjrvOm8asqiCjqETJl1obo5+7HzSnoDkJrZmHYWpFgHKg57wJNaGakahQGD19BoFFSwnF3krFhhsIrXo7gfmLUeEKRrN8aiWfbKrn2gUTCWvFSAS57enG6FcuvvjiICehORlhJoapFQHecJRC180kGFlF+O3XEGxciZpYy0hCWnHtgkk8+JY65leHGJlsrOo99s2mpqYQo9CchCD1GCaFNOXA69qD9B1j3AIBAguWEL74SoLLL0BVTmAksyeE+PjyOi6ZVc1IFFw9sxD4R0ahOQkF0zBMCgUoBzLgMviTRylkt1DcvQOvpwPJH4BCgTFREJi3iPC6dxBYeC4ohSmsFR9cMpmNZ9WiGE6Q97U0NP8JI9CchCipwzAppCgXMuBSbN9B4ddbGNyymYGfPIb7+CYGnvwOg8/+jOJLO5G+o5xUMEjw/GZC0bdCKMxIWufW8MElU9CMQPGplvOb12LQnIyoOgwTQwHKmghy7Ahe524K237JwA+/zcB/PEax7XlkwGU0esYcwqsvQ1VVM5J1sybw/rMnM4Igmi9uWLy4giE0o1PAdAwTQ5o3Gjl0gML2Zxj4929RyG5BBlxGoibWElq9HhWuYCSXzKxmw5waRnAO1VM+yhCaUVwVidQCIYaoDGjCWvGGVSxQbN/BwJPfptj+GxCGUVXV6DlvYjQbF9Xy5towJgV3X9HUNJ9XaUZRoKIOw8SQ4owTBgcpZJ9m8KkfIYMDjIcGbjl7CmGtMISLg4HbeJVmNEqmY5gUCnDG/+e90sXgz36AHO/jv0nfMbyuPZzMrKogV8ytYRglH7h42bIaTtCMQopeHYZJIc0ZryWH8wz+x/cpZJ6ikHmKwZ88igy4nMqGOTVUBBSGKVXBqus5QTMKQddjmBjSnDGcDLgU97xIcc+LyIDLWNSENBfNmIBJoS7lBM0olGIahkkhzRmvnwvrqxjBWwGlGYWHTMAwIag54/WzaGKYyoDGUL++sXmpZhQKwhh+8nIfViaHlclhZXJYmRxWJoeVyWFlcliZHFYmh5XJYWVyWJkcViaHlclhZXJYmRxWJoeVyWFlcliZHFYmh5XJYWVyWJkcViaHlclhZXJYmRxWJoeVyWFlcliZHFYmh5XJYWVyWJkcViaHlclhZXJYmRxWJoeVyWFlcliZHFYmh5XJYWVyWJkcViaHlclhZXJYmRxWJoeVyWFlcliZHFYmh5XJYWVyWJkcViaHlclhZXJYmRxWJoeVyWFlcliZHFYmh5XJYWVyWJkcViaHlclhZXJYmRxWJoeVyWFlcliZHFYmh5XJYWVyxLMHCGqG0Z7M14xKwhj2HS+Qzbtk8y7ZvEs275LNu2TzLtm8Szbvks27ZPMu2bxLNu+Szbtk8y7ZvEs275LNu2TzLtm8Szbvks27ZPMu2bxLNu+Szbtk8y7ZvEs275LNu2TzLtm8Szbvks27ZPMu2bxLNu+Szbtk8y7ZvEs275LNu2TzLtm8Szbvks27ZPMu2bxLNu+Szbtk8y7ZvEs275LNu2TzLtm8Szbvks27ZPMu2bxLNu+Szbtk8y7ZvEs275LNu2TzLtm8Szbvks27ZPMu2bxLNu+Szbtk8y7ZvEs275LNu2TzLtm8Szbvks27ZPMu2bxLNu9ydNDDpAO6XjMKhRLO+IMQvHrNKATVjaFuxgwisSiRWJRILEokFiUSixKJRYnEokRiUSKxKJFYlEgsSiQWJRKLEolFicSiRGJRIrEokViUSCxKJBYlEosSiUWJxKJEYlEisSiRWJRILEokFiUSixKJRYnEokRiUSKxKJFYlEgsSiQWJRKLEolFicSiRGJRIrEokViUSCxKJBYlEosSiUWJxKJEYlEisSiRWJRILEokFiUSixKJRYnEokRiUSKxKJFYlEgsSiQWJRKLEolFicSiRGJRIrEokViUSCxKJBYlEosSiUWJxKJEYlEisSiRWJRILEokFiUSixKJRYnEokRiUSKxKJFYlEgsSiQWpX7WLEzKU6IZhVJ0YDjr3LOxkjZW0sZK2lhJGytpYyVtrKSNlbSxkjZW0sZK2lhJGytpYyVtrKSNlbSxkjZW0sZK2lhJGytpYyVtrKSNlbSxkjZW0sZK2lhJGytpYyVtrKSNlbSxkjZW0sZK2lhJGytpYyVtrKSNlbSxkjZW0sZK2lhJGytpYyVtrKSNlbSxkjZW0sZK2lhJGytpYyVtrKSNlbSxkjZW0sZK2lhJGytpYyVtrKSNlbSxkjZW0sZK2lhJGytpYyVtrKSNlbSxkjZW0sZK2lhJGytpYyVtrKSNlbSxkjZW0sZK2lhJm8boCkyiOKAZRRHZg+H5rdvwPI8zXj9tO36DSSn1imYU/ZOrnwPyDHHk0GG2P7eVM14f+zq7aH9xJwZPB4pPaUaxefPmAvDvGDZ98SHO+O2JCF/+7OcQEQzPfO+ZZ3KakxD4Vwxbn9rCt776dc44fYVCgS/93Wf42Q9/hEngXzhBcxKxbVseBrZh+PJnP0fi/o9z4JX9nDF2x4/18cR3HuFPbtzId/9pE8MIe48fqv48J2hO4n7wEO7GICI88Z1HeM/6y7nzpvfw6b++n4c+nSDtpEg7KdJOirSTIu2kSDsp0k6KtJMi7aRIOynSToq0kyLtpEg7KdJOirSTIu2kSDsp0k6KtJMi7aRIOynSToq0kyLtpEg7KdJOirSTIu2kSDsp0k6KtJMi7aRIOynSToq0kyLtpEg7KdJOirSTIu2kSDsp0k6KtJMi7aRIOykvQQmWAAACYklEQVTSToq0kyLtpEg7KdJOirSTIu2kSDsp0k6KtJMi7aRIOynSToq0kyLtpEg7KdJOirSTIu2kSDsp0k6KtJPCSdh84YE48bvv49ZrbuSGtZeQuP/jvLSrjRGIIH++ec/mfk7QnMJjmS3/ppR6gBGICDuff4Env/cY30r9E07CxknYOAkbJ2HjJGychI2TsHESNk7CxknYOAkbJ2HjJGychI2TsHESNk7CxknYOAkbJ2HjJGychI2TsHESNk7CxknYOAkbJ2HjJGychI2TsHESNk7CxknYOAkbJ2HjJGychI2TsHESNk7CxknYOAkbJ2HjJGychI2TsHESNk7CxknYOAkbJ2HjJGychI2TsHESNk7CxknYOAkbJ2HjJGychI2TsHESNk7CxknYOAkbJ2GTdlI8+s1/5Sf/9gQvte2mWCwyKiV3PZ75VZpXacbg0a1P34vwBc74XXBB/fljW3/1twyhGaPHMltuU7AR2McZrwuBzQHPizy27elPY9CMnTy6bcvXB4LeuSJyL7AFEM4YD1GoXaA+o0TOf3zblrd+L/vMDkagGacfPvPMocczv3rgsW1bosWgN0c8aRFR7xH4C4G4QFwgLhAXiAvEBeICcYG4QFwgLhAXiAvEBeICcYG4QFwgLhAXiAvEBeICcYG4QFwgLhAXiAvEBeICcYG4QFwgLhAXiAvEBeICcYG4QFwgLhAXiAvEBeICcYG4QFwgLhAXiAvEBeICcYG4QFwgLhAXiAvEBeICcYG4QFwgLhBXqLtFuBWl3iWaiweC3pRHtz295LFtT//Zo5lf/ZqT+D87QoJl209rhAAAAABJRU5ErkJggg==</image>
    <image id="6">iVBORw0KGgoAAAANSUhEUgAAAJgAAADLCAYAAACS2Fp4AAAABHNCSVQICAgIfAhkiAAAIABJREFUeAHtwQlc1eeB6P3f85yNRWRR9l1AkcWDLEfwqD0Gg5pjMt6kTtokXWZqb+b27eQTM3eGNLN87G3TkkknNtcuaca0afbUaZuYiEFN1LoQBIUjaIiCC+JBBQUUQeBwntdO7fvSv5hwXFH/369kDJqfWRS2cFrB/3JabaVOq63UabWVOq22UqfVVuq02kqdVlup02ordVptpU6rrdRptZU6rbZSp9VW6rTaSp1WW6nTait1Wm2lTqut1Gm1lTqttlKn1VbqtNpKnVZbqdNqK3VabaVOq63UabWVOq22UqfVVuq02kqdVlup02ordVptpU6rrdRptZU6rbZSp9VW6rTaSp1WW6nTait1Wm2lTqut1Gm1lTqttlKn1VbqtNpKnVZbqdNqK3VabaVOq63UabWVOq22UqfVVuq02kqdVlup02ordVptpU6rrdRptZU6rbZSp9VW6rTaSp1WW6nTait1Wm2lTqut1Gm1lTqttlKn1VbqtNpKnVZbqdNqK3VabaVOq6104bSC/zU/syiMMUgyxtw3fXqMweCpFYKfKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUpVJlClSlUmUKVKVSZQpUJwc8MxqHdC6dPD2eMkYwhjiSHn8dr+h2CBHQ+UonCa3wFEIwhkjEkILjnJ6BmoLtSCxbmFCxlDJGMEfdYbX8H4hvoropU4jlndsEkxgjJGOCclp8F6jk0vAYDbdYsjuVkcywnm2M52RzLyeZYTjbHcrI5lpONe+YM3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZC3PZCTuZPR0uhxinBLwDBGCC5yRxJDj8lxGuAPxqH7IUcLiygZUY+LTPyaZmRT8uMfFpm5NMyI5/WuXNonTeX1mIHrcUOWosdtBY7aC120FrsoLXYQWuxg9ZiB63FDlqLHbQWO2gtdtBa7KC12EFrsYPWYgetxQ5aix20FjtoLXbQWuygtdhBa7GD1mIHrcUOWosdtBY7aC120FrsoLXYQWuxg9ZiB63FDlqLHbQWO2gtdtBa7KC12EFrsYPWYgetxQ5aix20FjtoLXbQWuygtdhBa7GD1mIHrcUOWosdtBY7aC120FrsoLXYQWuxg9ZiB63FDlqLHbQWO2gtdtBa7ODwPfM5mZvDJQTzFk6zfYUxQHKTBQSfewawonEiYwonp07ms4iAAO50LSV3MRASzKXUcwunTw/nJpPcRIum24qAb6PRFxrC4Zkz+CzCbAaDgTud12zm0D3z0RKCCWLIuJybTHKTLExNtXiHvC8BkmGU0cD+Ygdeg4HPIgIC0P1Jd+okTmVlcAnBo/OtBZncRJKbRASG/B+EmIrGEVs+vRNC+SzCYEBYLOj+f0fmz2PIYkHDYIAybiLJTbBw+owMEMvQOBsZwfGsqXwe4e+P7i95AgNom1XECBbdk5N/NzeJ5CYQXu9KwMQwXoOB5i/YUULwmYRA+Puju9TxwgL6w0K5hBLPLlmyxMBNILnBFloLHgTuQuNYrpW+0BA+j7BYQEp0l/IaDLQ6ZjMC67n9h7/KTSC5gZZkZpoFlKFxfvx43NYsRkMEBKC7vFOZU+mJjUFLwfeXFBX5c4NJbqAeo///BJLQOGyfgddg4PMIgwFhMqH7DELQMn8eCMFwAmJ6ege/wQ0muUHuzcsLEIin0OhMiKMzIY7REP7+6D5fT1wMnVOnoCWU+Me8vDwTN5DkBvF6DH8PRDOcEBy15TFaws8P3ei0OmajhOAvCBIih+TD3ECSG2BeXl6wV6l/RKMjJYlzE8IYDWE2g8GAbnT6Jk6gc0oal1A8uRwkN4jkBrB45D8IwQSGUULQmpvDaAk/P3S+cc+xgxBoTKnOsT3ADSK5zu7Ny5uo4HE02qek0RcawqgIgfDzQ+eb3qhIupOT0FJK/TMguAEk19nQoOGfgCCGUUYDR/NyGC3h5wdCoPNd2+wiRmBdmJ2/gBtAch3dN8UehFDfRKNtajoD4wIZLeHnh+7KnElMoCcuFi0hxf/mBpBcRx7LwN8AIQzjNRpxT5/GaAmDAWE2o7ty7tkzGcHce7Pz0rnOJNfJkiVLDEgeQ6N9cgqD/n6MlvDzQ3d1ulIn0TdxAhpiyCD/jutMcp307T9yH4oUhhOCtuxMfCH8/NBdJSE4mZ/LJRRfK5k2LZDrSHKdeFHL0OiMj6UvJJjREiYTGI3orl6HNQuvyYRGiAm/L3EdSa4DZ/aMPGA2Gm3TsvCF8PNDd20MWSycys5ASwn1ba4jyXWghPcJNHrDQumOicIXws8P3bVzIj+XEeQssubbuE4k19g9mQVRCJag4c7OACEYLWEygZTorp3eqEh6YmPQ8iL+jutEcq2Z1FcAE8MM+vvRkZqCL4SfH7pr72T+dEbwpXl5ecFcB5JrTYmvo3Fi6hSU0YAvhMWC7to7nTmVQX9/NPzNHnk/14HkGlpkzbcBGQwnBO2TU/GFMJnAYEB37XmNRk5nZzCCR7gOJNeQF/4GjTNRkZwPHo8vhJ8fuuvnVHYmI3AsnDYjjmtMco04khx+IB5Eoz09DV8JiwXd9dMTG8P5CWFoSIn3S1xjkmskcHzPYiCUYbxGI6eSEvGFMJnAYEB3fZ3KykBLCR7mGpNcI14hvo5GR0oyQ2YTvhAWC7rrryM7E4RAI8c5LT+La0hyDSyyFsUKmIdG+5Q0fCX8/NBdf/1hofTERKOlpHiIa0hyDSjl+TJgYJjzweM5ExWBL4TRCAYDuhvj1LRMLqHEQ4DgGpFcA0rwABrtaSkgBL4QFgu6G+dUxlSUlPwllbhw2owZXCOSq7Rw2ow4YAYaHamT8JXw80N343gCAziTkswlhHcx14jkKgm89wOCYXrDQjkfPB5fCIMBjEZ0N9bpKZPREnA/14jkakkeQON0ciI+M5vR3XidU9JQQqCRdm92XjrXgOQqlEybGYHCjsapSUn4Slgs6G48T2AA5+Lj0BqScjHXgOQqmOTgYsDAMH3B4+kNC8UnQiDMZnQ3R+fkVEbwV1wDkquglHoAjdOTkvCVMJlACHQ3x+n0yYxgxsJpM+K4SpIrtDgnJwSEA43TyYn4SpjN6G6e/rBQeiPC0RBCqEVcJckVGlSmRYCZYfrHjaNn4gR8JSwWdDdX1+RULqX+iqskuXIL0DiVnAhC4AthMIDRiO7m6pw6hRHMLZk2LZCrILkCy0EquBuNroRYfGY2o7v5zkVFMjA+CA2LlOYvcBUkV6A6e8Z0IIJhvAYDZ6Oj8JWwWNCNAUJwZlIyWsIr7uYqSK6AVwzNR+NMbAxegwGfCIEwm9GNDd2TktASqPlcBckVEFLMR6MrLgZfCZMJhEA3NpyZlIwSgr8gxNR78/ISuEISH903xR6EogiNzvhYfCXMZnRjx2CAP71RkWh5Bw13c4UkPvL4998FmBimf9w4zocE4zOzGd3YciZ1ElpKqLu5QhIfCcR8NLriY/GZEAijEd3Y0j0pCS2lmLccJFdA4iOlmI9Gd3wsvhJmMwiBbmzpiYvFazYznBBM+DinII8rIPHBvdNsycAkhlFC0BUbja+EyYRu7PEaDJxJSkDLgCjhCkh8MCS8s9DoiQhnyGzGZ2YzurGpe1IyWsqrHFwBiS+EmIPGmehIfCYEwmhENzadSU7kEoKivLw8Ez6S+EIxG42z0VH4SphMIAS6salv4gQG/f3RCAwfkjn4SDJKC6dPDwcmM4wSgrMR4fhKmM3oxjAh6EmIR0so5uAjyShJr3E2IBimLywEj58Fn5nN6Ma2swlxaAklZuMjySh5FbPROBMVhc+EQBiN6Ma2noQ4LiHU7OUg8YFklIRkNhpnoiPxlTCZQAh0Y9u56CiGLGY0wiqtBVPxgWQUHJmZ41BY0TgbFYmvhMmEbuxTUtITG4uWATEbH0hGwd84biZgZJjz44MYCAzAZxYLulvD2YQ4LqHUbHwgGQWhhorQOBsVgc+EQBiN6G4NZxPjuYRgNj6QjIYQ+WicjYrEV8JoBCHQ3RrOxcbgNRjQiF9kLYpllCSjk49GT/hEfGY0ort1eI1GeqMi0RoSQwWMkuRzlGQVxANRDKOMBnrDQvGVMJnQ3VrOxUSjJaGAUZJ8DrNB5KNxLiwMJSW+EiYTultLb2w0WsqrbIyS5HMMKW8eGj3hE/GZEGA0oru19MREcwlBwXKQjILk8wiRj8a58An4SphM6G49fRPC8Pj5oRH88bT8NEZB8jkE5KLREz4RXwmTCd0tSAh6oyPRkgIboyD5DPdOsyUD4QzjNRrpCw3BZyYTultTT0w0WgoKGAXJZ/BK8tE4N3ECSgh8JYxGdLemczHRaAmkjVGQfAalVC4aAfExhPtZ8IWQEgwGdLemczHRXEpZl2Rmmvkcks8glJiGxhdn2Hht1kx+94XZrCjIY1lGOvfHx5MXFspEPwsjMpnQ3Voi/f2YGT6Rr0xK5l++MIuAsFA0/M6ZAjL4HJLPoFBZaEQkxPFHgSYjGcHjWRATzaNTUvlBbg6vz5rJb78wmxX5ufzvjKk8lJyEIyqSzAkTCDGb0I0tIWYT2SEh3BMXy6OT03h6upXXZ82kcmEJH91dzH8WzeDJrAweSIgnbWo6WsorpvE5JJdx3xR7EIJ4hhFSEh4bzWcZZzKSERLM3TFRfC0lme9kZfDq3DlsX1BC5cIS3p5j5z/ypvP41CncnxBPwYQwYgMCMEmJ7toySUlsQAAFE8K4PyGex6dO4T/ypvP2HDuVC0vYvqCEt+bYeTY3h8fSJ7M4Po6csFDGm0xoxaWloCWE18rnkFyGN2AwCxAMMyEqEqPZjK9MZjN/NN5kIiskhAWxMXwzLZXv5UzjZXsR6+fNpW7RQnYsLGHN3DmsKprBD6fnsCwjnSWJCTiiIskMDibCz4JA90cWg4G4gAByw0KZHxPN0tQUvpOdyXP5ubw2ayYV8+ay27mA9fPm8rK9iO/lTOObaaksiI0hKySE8SYTvohPncQllJjG55BcxpBSWWhEJMThKyklRqOR0Qg2mUgJCqIofCL3xceyNDWF5dZsfmrL5zdfmMWmknnULlrIppJ5vDN3Di/PLGRFfi7/Oi2Lx9In85VJydwXH8vsiHCyQ0JIDAwkyt+PYJMJwdgjgGCTiSh/PxIDA8kOCWF2RDj3xcfylUnJPJY+mX+dlsWK/FxenlnIO3PnsKlkHnWLFrLbuYCKeXN5ddZMnsvPZVlGOo8kJzE/JprpYaHEBQQgheBaiZ+SxiUEVj6H5DIEZKIRkRCHr0wmM9eSSUoi/CykBQVRMHECJTHRfCkpkUcnp/FkVgY/nJ7DC4U23ppjp7zYwYd3F7NjYQkN9zmpdS5gx8ISKubN5Z25c3h7jp1VRTNYacvnufxcnsvP5ekcK8ut2Sy3ZrPcms0/T8tiWUY6yzLSWZaRzrKMdJZlpLMsI51lGeksy0jnn6dlsdyazXJrNsut2TydY+W5/Fyey89lpS2fVUUzeHuOnXfmzqFi3lx2LCyh1rmAhvuc7FhYwod3F1Ne7OCtOXZeKLTxw+k5PJmVwaOT0/hSUiIlMdEUTJxAWlAQEX4WTFJyo0UlJmCyWNAIn5+XF81nkFyGUGShEREXi6/MZjNjhdlgINhkIi4ggLSgILJCQigKn8hdUZHMj4lmfkw0ixPiWJKYwJLEBJYkJvBQUiJLU1NYmprC0tQUlqamsDQ1haWpKSxNTWFpagoPJSWyJDGBJYkJLElMYHFCHPNjopkfE81dUZEUhU8kKySEtKAg4gICCDaZMBsM3EqklMROSkLLMCitfAbJZSjIQiMiIQ5fmcwmdLeH+NQUtJQU0/gMkhHcm5c3EYhkGIPRSFh0FL4ym83obg/xk1PREl5l5TNIRqCGRBYaE2OjkVLiK5PZjO72EJ+WyiUE0/gMkhEoRAYa4fGx+MpoMCKlRHd7iE9NYQRTlmRmmrkMyQi8XtLQiIiLxVcmsxnd7SMwZDwh4RPRMPWYx6VyGZIRCKHS0DhoMlJ7qpPT/QOMltlsQnd7iU5KQEt6velchmREIhWN98718WRtHV/eup0HNm/l76tq+NHefbx9uIWqjlMc7+tDy2Q2o7t1dQ8OUnu6k9VHWvhhwz6WVlbxscGAllepdC5DorFkyRIDkIxGX3AQf9bj8bD/7Fk2tJ3gl03N/FvdHr62/WOWbNnKsupd/Pvefbx68DAVJzuoO93J6f4BdGPT6f4B6k53suboMX766QFKd9fy0Nbt2D9Yz8x163lk2w6Wu+p57eAhKts76AoJQUtIpnAZEo3exsOJgJlhBv38GDKb+TxnBj3s6z7Dh20neO3QYf61voGHt+1gdsUGbOUVPLB5K4/X7Oa5fY2sPtLCjvYOms+epWdwEN310TM4SPPZs+xo72D1kRae29fI4zW7eWDzVmzlFcyu2MDD23bwndo6fvbpft5vdePq7KJrYJCRnJ8YxiWUmMplSDS8UqaicT54PL4SUoIQ/Nk5j4fGM2fY4G7jpaZmlrvq+WZlFfdt+gMz1q2noLyCez/awjcqq3iqto7nG/fzxuEjbDp+goauLtrP9+NRCt2feJSi/Xw/DV1dbDp+gjcOH+H5xv08VVvHNyqruPejLRSUVzBj3Xru2/QHvllZxXJXPS81NbPB3UbjmTOc83jwVd/EiYwgHRCMQKIhhTcVjfPBQfjMaMQXvR4PB3t6+Li9g3ePHuPF/Qd4ek8D395Zw4N/2I5j/Uas75VTuG49Cz/czENbt/Otqmqeqq3jmYZ9vLj/AL850sKGtuNUnzrNJ93dtPb2cqp/gJ7BQcaqnsFBTvUP0Nrbyyfd3VSfOs2GtuP85kgLL+4/wDMN+3iqto5vVVXz0NbtLPxwM4Xr1mN9rxzH+o08+IftfHtnDU/vaeDF/Qd49+gxPm7v4GBPD70eD9faQNA4hsxmNIIWWYtiGIFEQymRikb/+PH4ShgMXA9nBwdpOXcOV2cXW06c5N2jx3jl4CGeb9zPd131PF69i69vr+SLW7Yxf+Mm5lRsYMa69WSuWUtBeQWzKzYwf+MmHti8lYe3bmdpZRWP1+zmiZrdPFGzm6dq61juqme5q57lrnq+v6eBFfsaWbGvkRX7Glmxr5EV+xpZsa+RFfsaWbGvke/vaWC5q57lrnqWu+r5Tm0dT9Ts5oma3Txes5ullVU8vHU7D2zeyvyNm5hdsYGC8goy16xlxrr1zKnYwPyNm/jilm18fXslj1fv4ruuep5v3M8rBw/x7tFjbDlxEldnFy3nznF2cJCbRgjOTwhDy6M86YxAcgmVhkZf8Hh8ZjAw1vR6PJzuH6C1t5fGM2eo6+yisr2DDe42KtxtVLjbePfoMVYfaWH1kRZWH2nhzcNHWNXUzKqmZlY1NbOqqZlVTc2sampmVVMzq5qaefPwEVYfaWH1kRZWH2lhzdFjVLjbqHC3scHdRmV7B3WdXTSeOUNrby+n+wfo9Xi4VfVNnICWlCqdEUgulYpGX/B4fGYwoLs9nQ+fiJZQMp0RSIZZDhJIRqN//Hh8JYxGdLenvglhaCm8kxmBZJjKvLxIwMIwHrMZj8WMz6REd3vqDwvlUiKZEUiGMXlEPBoDQYH4ShgMIAS621N/SAgjSFqyZIkBDckwQ4oENPoDA/GZwYDu9jVkMeMJCEDDdK6pKQ4NyTBCEI/GwLhAfGYwoLu9nQ8NQUsNmVLQkPwFGY9Gf2AgvhJGI7rbW39oMFoCJqEhGUYI4tEYCBqHzwwGdLe3/pAQtIQkGQ3JMEqpBDT6xwXiK2EwoLu99YeGouVVahIakr8Uj8ZAYCA+MxjQ3d76w0LQEjAJDclFSzIzzUAkwwnBQGAAvhBSghDobm/9oSGMYBIakovOGwJjAckwg/5+eA0GfCIlutvfQFAQymhEY+K8vLxghpFc5IU4NOT48ZgNBnxiMKC7/Skh6B8fhJZ5gASGkfyZJAqNzPhYfu+YzQszCviHjKl8MSGevAlhhPtZuCwp0d2+ovz9sEeE8/WUScTFxqDlNYh4hpFc5FXeSDQCg4MxCkFy0DhKYqL45uRUfjDdymuzZvL7L8zmJzPy+ceMDB5MTKAwfCLR/v5IKdHd+oJNJnLDQlmSmMB3sjNZVTSDbfPv5sO7i3mx0MY/Zk5lSmI8WgZEHMNILpKICDTGhYzncgJMRtKCgpgXE8nfpqXwXWs2L9sL2bighNdnzeTp6VYenZzGPXGxZIeEEGI2oRtbQswmskNCuCculkcnp/H0dCuvz5pJ5cISdiws4dVZM1luzeaR5CSKwicSajEzXGhEBJdQxDGM5CIvRKIRGBKMr0L8LOSEhbI4Po7H0ifzbG4Ob82xs31BCZULS3h7jp3/yJvO41OncH9CPAUTwogNCMAkJbpryyQlsQEBFEwI4/6EeB6fOoX/yJvO23PsVC4sYfuCEt6aY+fZ3BweS5/M4vg4csJCGW8yMRphkRFoKYhjGMlFAhWBxrjx4/GV0WjkcsabTGSFhLAgNoZvpqXyvZxpvGwvYv28udQtWsiOhSWsmTuHVUUz+OH0HJZlpLMkMQFHVCSZwcFE+FkQ6P7IYjAQFxBAblgo82OiWZqawneyM3kuP5fXZs2kYt5cdjsXsH7eXF62F/G9nGl8My2VBbExZIWEMN5k4mqFRYRzCUU8w0guUkpEohEYHIyvpMHAlQo2mUgJCqIofCL3xceyNDWF5dZsfmrL5zdfmMWmknnULlrIppJ5vDN3Di/PLGRFfi7/Oi2Lx9In85VJydwXH8vsiHCyQ0JIDAwkyt+PYJMJwdgjgGCTiSh/PxIDA8kOCWF2RDj3xcfylUnJPJY+mX+dlsWK/FxenlnIO3PnsKlkHnWLFrLbuYCKeXN5ddZMnsvPZVlGOo8kJzE/JprpYaHEBQQgheB6Co0M5xKCOIaRXCQEkWgEhozHF0IIDAYD15NJSiL8LKQFBVEwcQIlMdF8KSmRRyen8WRWBj+cnsMLhTbemmOnvNjBh3cXs2NhCQ33Oal1LmDHwhIq5s3lnblzeHuOnVVFM1hpy+e5/Fyey8/l6Rwry63ZLLdms9yazT9Py2JZRjrLMtJZlpHOsox0lmWksywjnWUZ6SzLSOefp2Wx3JrNcms2y63ZPJ1j5bn8XJ7Lz2WlLZ9VRTN4e46dd+bOoWLeXHYsLKHWuYCG+5zsWFjCh3cXU17s4K05dl4otPHD6Tk8mZXBo5PT+FJSIiUx0RRMnEBaUBARfhZMUjIWTIiIZATxDCO5SCAi0Bg3PhhfGA1GxjKzwUCwyURcQABpQUFkhYRQFD6Ru6IimR8TzfyYaBYnxLEkMYEliQksSUzgoaRElqamsDQ1haWpKSxNTWFpagpLU1NYmprC0tQUHkpKZEliAksSE1iSmMDihDjmx0QzPyaau6IiKQqfSFZICGlBQcQFBBBsMmE2GLjVBYaMx+znh0agM3tWKBdJLrg3Ly9AocYxjMFoxBLojy+kwYDuzhIaPhEtRV8cF0kuGBwyRaARMD4IIQS+MBqN6O4soZHhaClEHBdJLjAqTwQa40KC8ZXBYEB3ZwmNCEdLSBHFRZILhrxMQCNgfBC+kgaJ7s4SHBbGCCK5SHKBEISgoSwWvErhCyklujtLUFgoWkoRyUWSCxQiBI3Ksz3cv3krT9Ts5vlPPuWdo63UnurkdP8Al2MwGNDd/trP91PZ3sFrhw6z6dw5tIRUkVwkuUBACBoes4m+oSH2dnVTfszNzz89wJO1dXx563Ye2LyVv6+q4Ud79/H24RaqOk5xvK8PKSW620f34CC1pztZfaSFHzbsY2llFXMqNuBYv5GllVX8sH4v2/vOoyWUiOAiyR8JFYLGkNnM5fR4POw/e5YNbSf4ZVMz/1a3h69t/5i7Nn7Ew1u382RtHT/99ABrjh6j7nQnp/sH0I1Np/sHqDvdyZqjx/jppwco3V3LQ1u3Y/9gPTPXreeRbTtY7qrntYOHqGzv4FT/AMMNjgtES0EkF0kuUIgQNDwWC77q9gxR19nFe0eP8bNP9/Od2joe3raD2RUbsJVX8MDmrTxes5vn9jWy+kgLO9o7aD57lp7BQXTXR8/gIM1nz7KjvYPVR1p4bl8jj9fs5oHNW7GVVzC7YgMPb9vBd2rr+Nmn+3m/1Y2rs4uugUFGwxMYwAgiuUhygYAQNIbMJnwmJZdzzuOh8cwZNrjbeKmpmeWuer5ZWcV9m/7AjHXrKSiv4N6PtvCNyiqeqq3j+cb9vHH4CJuOn6Chq4v28/14lEL3Jx6laD/fT0NXF5uOn+CNw0d4vnE/T9XW8Y3KKu79aAsF5RXMWLee+zb9gW9WVrHcVc9LTc1scLfReOYM5zwertZgYCBKCDQmOBwOIxdI/psKQcNjseATIUAIrlSvx8PBnh4+bu/g3aPHeHH/AZ7e08C3d9bw4B+241i/Eet75RSuW8/CDzfz0NbtfKuqmqdq63imYR8v7j/Ab460sKHtONWnTvNJdzetvb2c6h+gZ3CQsapncJBT/QO09vbySXc31adOs6HtOL850sKL+w/wTMM+nqqt41tV1Ty0dTsXyd+NAAAVsklEQVQLP9xM4br1WN8rx7F+Iw/+YTvf3lnD03saeHH/Ad49eoyP2zs42NNDr8fD9aakxOPnh4YMaD83kQsk/02EoOExm/GFEIIb4ezgIC3nzuHq7GLLiZO8e/QYrxw8xPON+/muq57Hq3fx9e2VfHHLNuZv3MScig3MWLeezDVrKSivYHbFBuZv3MQDm7fy8NbtLK2s4vGa3TxRs5snanbzVG0dy131LHfVs9xVz/f3NLBiXyMr9jWyYl8jK/Y1smJfIyv2NbJiXyMr9jXy/T0NLHfVs9xVz3JXPd+preOJmt08UbObx2t2s7Syioe3bueBzVuZv3ETsys2UFBeQeaatcxYt545FRuYv3ETX9yyja9vr+Tx6l1811XP8437eeXgId49eowtJ07i6uyi5dw5zg4OMpZ4AgPQkmYRyQWSPwlGY8hixidCMNb1ejyc7h+gtbeXxjNnqOvsorK9gw3uNircbVS423j36DFWH2lh9ZEWVh9p4c3DR1jV1MyqpmZWNTWzqqmZVU3NrGpqZlVTM6uamnnz8BFWH2lh9ZEWVh9pYc3RY1S426hwt7HB3UZlewd1nV00njlDa28vp/sH6PV4uF0MBgai5VXeCC6Q/EkoGh6zGZ9Iie7ONBQYgJZSIowLJH8yDo0hswmfSInuzuTx80NLIEK5QAIC8Gc4IVAGAz6REt2dadDfDy2lvGFcIJcUFfkBgmG8UqKEwBdCCHR3Jq+fH5eQIpQLpKdzKAANr8mIz4RAd2fy+PuhJZQK5QJ5zqgC0PAaDOh0o+Xx8+NSIpQLpJQqAA2v0YjPpER3Z/L4+6OlIIwLpBAEoDFkNOIzIdDdmYb8LGgJCOUCKYXwR8NrNKLTjdagvz8jCOMCiSAADa/RgM+EQHdnGvL3Q0sgQrlAeofwR8NrNOIzIdDdmYbMZpQQDKdQ4xwOh1FKVCAaXqMRnwmB7g4lBF6TCS3j2bOBUglMaHgNBnwmBLo715DFgpafxzxOgjCioYRAp/OF12REy6MGx0mUMKAlBb4SQqC7c3nNZrQMyjBOIjCioYTEZ0Kgu3MNmU1oeY3ecRLhNaChhMBnQqC7c3ktFrSkEuMkXmFAQ0mBz4RAd+caMpnQ8io1TiKUgUsIdDpfeM1mtKQS4yQCIxpKSnQ6XwyZTWgp1DgplJRoKIFO55MhsxktIcU4icCIhhICnc4XXpMJLa/X6y9RyoCGkhKdzhfKYOASUlikFxQaAp3ON16TES2phJ9EiH40pMeDTucLr8GIlhLKTwqv6kdDeL3odD4xGriEwigVDKAhvV50Op94PGgJxaAEcQ4Nw8AgOp0vhFehpWBQorztaJj6zqPT+UIMDXEJyaAURtmOhrGvD53OF4aBAUbQK2GwHQ1T33l0Ol+Yenu5hBIdsrcz+ATgZRhTXx9yaAifKIXuzmU814uWUnTIzYc3nwdxlGGEUvh1n8EnSqG7cxnP9XIJ5W2X/JFSB9Dw7z6DTjdafl1daCllOCb5k/1o+Hd24ROl0N2Z5NAQ5q5uNJRX9jVLLhCSvWiMO9mOL5RS6O5Mls4uhFJouNfv2XNOcoH0ej9GY9yJdlCKUVMK3Z0p4PgJtBQc4ALJBWfDgvYAvQxjOn+e6Lp6/DpOIbxePpdS6O48wusl5EAzWgK1mwskF2zevNmDoAaNmB1VTHlzNVkvvMTkt39LwoaPiNhdx/jDLZjPnAWl0N0hlMLS1U3IgWaid1Qx6d33yVz1MnllzzGhfi9aSlHJBZI/U2xAwyAlfySHhvA/2U5o436it39M8nvlTP3162S/8BKT3/otCRs2EVW1k+ADzZi7utHd2izd3QQfaCa6sopJ764lc9WvyX9mBdb/+3Mmv7ma+I2bmOhqINB9HOnxMDLDx1wguUhK8R4aBilBcFnS48G/vZ3Qxk+J/egPTHlzNTn/9+cU/OBZsn++irS3f0fC+g+JrNlNcPMhLJ2dCK8X3c0lvF4snZ0ENx8ismY3Ces/JO3t35H1wksU/OBZrM//nClvriZ+wyYmuuoJdLchBwYYmWIEh9btqWrlAslF79fudAGH0ehOTuJkagpnw8PxWCxcluL/IzxD+Ld3EPrpfqI+riaxfD1TXn8b68pfkP+DH2Fd+QJTXnubpPIKondUMbF+L0FHjmLp7ER4htBdHenxYOnsJOjIUSbW7yV6RxVJ5RVMee1trCtfIP8HP8K68hdMef1tEsvXE/VxNaGf7ifgZDvCM8RoDPr50R0dRV9wMCN4j4skwyjFO2iM6+mlJc/Kp3fNpm6xk7q/cvLp3Nm05OXQnpLM2fCJeMxmFKMjvF4snV0EHzxERE0t8Rs3Men37zH1169jXfkLCn7wLNOffZ7sX/ySyW+uJvn9D4jdso3w2j0ENzUz7pgbS2cXhv5+7jSG/n4snV2MO+YmuKmZ8No9xG7ZRvL765j85mqyf/FLpj/7PPk/+BHWlb9g6q9fZ9Lv3yN+4yYiamoJPngIS2cXwutltAYtFrqjIzk+dTLN9hnUO+dT9ciDVH3lQfaV3IW5r49LCPU+F0mGkaiX0Ajq6iaos4s/8/hZOBsRzsnUSRzJn86nd82h7n8sYvdf/w/q7ymheaYNd9ZUTifE0RsSjNdgwFemvj78T5wk5EAz4bvriN2yjeT3ypnyxmoyXnoF68oXyHtmBQXf/3emP/cTsl54iam/foPU1b8naW0FcR9tIerjaiJ21zGhYR+hnx4g+NBhAtuO49/egaWzC2PfeYRniBtFeIYw9p3H0tmFf3sHgW3HCT50mNBPDzChYR8Ru+uI+riauI+2kLS2gtTVv2fqr98g64WXmP7cTyj4/r+T98wKrCtfIOOlV5jyxmqS3ysndss2wne7CDnQjP+Jk5j6+vCV12CgNySY0wlxuLOm0myfQf09Jex85EGqvvol6hctoGlWEW0Z6XTHRDHo78cfhR88hGFgEI2uwMG+LVwkGWbtnpoGYAcaiZ828XkG/Cx0x0bTljmVg0U29s0vZveSxVT+zcNUP/RF6p3zaZo9k9acbE5NSuLchDCGTCauhvB6MfX0EHCynaAjLYR98ikRu2qJ2VZJwvoPSXr/A1J+t4a0t3/LlFffIvM/Xyb756uwrnyB3Gd/TMEPnqXge8+Q++yPyX32x+Ss+CnWlS9gXfkC1pUvMO2nL5K56mUyV71M5qqXyfzPl5ny6ltMefUtMv/zZTJXvUzmqpfJXPUy0376ItaVL2Bd+QLWlS+Qs+Kn5D77Y3Kf/TEF33uGgh88S+6zP8a68gWyf76KzP98mSmvvkXa278l5XdrSHr/AxLWf0jMtkoidtUS9smnBB1pIeBkO6aeHoTXy9UYMpk4NyGMU5OSaM3Jpmn2TOqd86l+6ItU/s3D7F6ymH3zizlYZKMtI53u2GgG/P34LFGf7GcEr6/eu3eAiyQaSolfoBHWdoKgrm4+k9fLSJQQ9AcG0h0TxfH0NA4X5PJJ8Reovf9eKr/+EJV/+wg1D97PnnsX0DjPwWFbHu6sqXQkJ3ImMoLz44NQQnC9CKUw9p3H2Hce89mzWDq7sHR2Yenswu/UaQLdxwl0HyfQfZzAtuMEHzpM8KHDBLYdJ9B9nED3cQLdx/E7dRpLZxeWzi4snV2Yz57F2HceY995hFJcTx6Lmd6QYLpiojmZlkKrNYum2UXsK7mLusWLqH54CZVf+zK199/LJ8Vf4HBBLsfT0+iOiaI/MBAlBL4KPXqMcR2n0PIOyRcZRqJx0jT0JnAQjeSGT0ApLksprsSQwcD58UGciYqkIzmRVmsWB4tsNM5zsOe+hdQ8eD+Vf/Mw1V96gD1/dQ/75hdzwDGLQzPyac3J5nh6Gh1JCXRHR9IbEsyAvx9KCG5VSggG/P3oDQmmOzqSjqQEjqen0ZqTzaEZ+RxwzGLf/GL2/NU9VH/pAXb87SN8/NUvs3vJYhqcJex3zOKwLY/j6ZM5nRhPT/gE+gMCQAiupYRddWgpReUHDVV7GEaisWvXrkGFehqNkPZTRB49xmV5vVwvXoOB/qBxnIkI53RCHCfSUjg2LZPDBbk0zZ5J491zqV+0gN1LFrPzkQfZvvSrVH7ty+x8aAm7HryfusWLqF80n70L5tE4z0HTHDvNM20ctuXRmpONO2sqx9Mnczx9MsfTJ3MyLYWO5EQ6khPpSE6kIymBrphoumKi6YqJpismmq6YaLpioulISqAjOZGO5EQ6khM5mZbC8fTJHE+fzPH0ybizptKak81hWx7NM200zbHTOM/B3gXzqF80n7rFi9j14P3sfGgJlV/7MtuXfpWdjzzI7iWLqV+0gMa759I0eyaHC3I5Ni2TE2kpnE6I40xEOP1B4/AaDNxoEw8dIai9Ay2JKkNDMoK+0HGvAAfQmFT/Cebz/YxEKcVYMmQ2MxAYQN/4IHrCJ9AdHUVnfCwdyYkcn5JKW+ZUWq1ZHC7I5WCRjabZRTTNLqJpdhH7HbNonOegcZ6DxnkOGu+eS4OzhAZnCQ3OEhqcJTQ4S2hwltB491wa5zlonOegcZ6D/Y5ZNM0uoml2EU2zizhYZONwQS6t1izaMqdyfEoqHcmJdMbH0h0dRU/4BPrGBzEQGMCQ2cxYZ+wfYNKOKi6hqFm7p+Y9NCQj2Lx5s0dIvoWGaWCAqdW7EUpxCaXQ3f6SP67G3NuHllLq3wCFhuQy1tZWbwTxKhrBHadJrv+ES3i96G5vUZ82Ebm/CS0Fv19XX7OOEUg+g5KD/wC0oRHXfIj4/c38BaVAKXS3p6D2Dibt+JgRdJuk59tchuQzrKutbffi/WtgEI3kvY3ENh/mLyiF7vYTcKqTjHUbkZ4hRrBsTW2tm8uQfI4PXLu2KaH+iRGk7NnLpIZPEErx35RCd3sJPN1J9rr1mPr7uYRgVbmr+ld8BskorKur+bFA/IQRxB04SEbVLowDg+D1ort9hB49xrQ16zD1nWcE1aqn89t8DskorXXtfEwgfskIJrSdIO+jPxB8rA3drU8oRVxdPRkVH2IYHGQEnxqH5L3rmpr6+RyS0VMBkxP/J6iXGIGl7zzZGzczedNWLOfOobs1+Z05S/Z7H5BUvRuhFJcQNEuMxWsaqk4wChIfrF69eqjcVbNUIJ4EvGgpRUTTQXLf/j1JVbuw9PaiuzUYBgZJqqll+n+9y/gTJxmJgL0Gg/eu912VxxglyRVY69r5jBLiAaCTERiGhojb00Dem79lyqatjD/ZDkqhG3sMAwPE7tlL3m9+R1ztHgxDQ4xEQYXXT858b9euFnwguULr6na+IzFmg1rPZUivl/Cmg0x7t5yCt39HUtUugk60I5RCd3MFnOokubIa25v/RXJVDea+81zGkIJn+kIDF62rqjqDjyRX4X1X5bFyV80CIXgUOMlnsJztIW5PA9Y15RS+8iYZFR8St6eBYPdxjAMD6K4vw8AgwW3Hia+rZ/pv15D7uzXENuzDMDDIZQmavXgd61zVT27evNnDFZBcPbW2rvpF43lzqlLqaaCXz2EYGCSspZWkql1kr62g8Ndvkv/275j64Rbi6uoJPXoMc885dFfG2D9AcNsJYho+YfKmreSufofCV94k+/0KEqt3E3i6k8/Rh+CHvYO9OR+4dm3jKkiukTWfbj+7bk/Nv3iUKRmllgMn8IHfmbNMOHiYpOrdZH6wEdub/0XRr99k2pp1pG6tJKbhE0LcbVh6ehBKoQPD4CDj2k8R0XSQpKoaMj/YiO2N1RS+8ibZ73/ApMqdRDQdJKCrG6EUo+AFXjMYvenlddVPbd67t4erJLnG1u/ZcbJ8T8131bnORFBfVVABeLgChoEBxp84SVTjfiZV7iRr7XoK3vwtRb96ndzV7zB1/SaSq2qI2vcpYS2tBJ7uxDA4yO3E3NtH0Ml2Jh48TNyevaRu3UH2+x9ge/03FL38BjnvvM/kTVuJ27OX0KPHMJ/rxVcC0aNQK9WQd3K5q/or7+3a1cI1IrlO1jU19Ze7al5d56peYDB6o4XgUZR4F+jkKsmhIQK6uplwpIXYPXtJ3f4xGRUfMv23ayh6+Q0Kf/0mub9bQ0bFh6Rt2U5i9W5iGj5h4sHDBLedIKCrG3NvL4ahIW4G6fFgPtdL4OlOgt3HCW86SGz9XpKqapi8eRtZa9eTt/odZv7qNWyv/wbru+Wkf7iFpKoaohoPENx2AnNvH1dJAduF4P/Ba05Y56p5bF3DrmauMckN8N6uXR1r66pfLN+zc7HNVT3RoLx5oJ5A8QbQCHi5howDAwSc6iSspZXI/U3E19UzqXIn6R9uIfv9D8hd/Q6211dT9MvXmPmr17C9vprc1e+Q8877ZK1dT+YHG0nfuJm0zdtI3VpJyvYqknbuImnnLpJ27iJp5y6Sdu4iaecuknbuImnnLpJ27iJlexWpWytJ27yN9I2byfxgI9nl68l5531yV7+D7bW3mfnSq8z81evY3ljN9N+uIXttBVM2bSX54xri9uwl4kAzIe42/Lu6kZ4hriEFHECoN5VQy7zCMKncVT1rbV31z9bWb+vkOpHcYMvB+96eXbvLXTUryvdUP1zuqp7a6+kNVkLNEojHBOKXQDVwjhtAeoYw9/YS0NXNuPZThLjbCD16jImHjhB5oJmoxv1E72skztVAnKuBOFcDca4G4lwNxLkaiHM1EOdqIM7VQPS+RqIa9xN5oJmJh44QevQYwcfaGNd+ioCubsx955FeLzeAB9gH/EYJUaqUKB4wekPLXdWTy+tqHlpXV/PjD+o+PswNIBkDNu/d27Ourmb7WtfOlWtdO79R7qq2lbuqgwxKTFKK+4DvgHgVRBVwGt2fDQIHQK1FiWdBfVWhctW5znHlrurMclf1g+vqdv77uj07P9q4a1c3N4Fk7FLv7dl5aN2e6vfKXdVl5a6dXy137Swsd1VPsPSLiShvoYCvIMR3EeoVBZsRNAMD3F7OAPXAewLxE1BPCCEWSSEnnzB6A8td1ZPLXTWLyvfs/KdyV82r61w1teuamvoZIyS3oN837jxVvmdX1VpX9WvldTuXl9fVfG2dq3pueV11armr2s8oPbFSipkItVgpvoUQ3xWCn6PEu8AOoBE4AQxwc5wH2oB9ArENWK1QK4UQ/wL8rRBikZQixywGQ8td1cHlrupp5a7q+9a6dv59uatmxdq6nWvfr6s6sGvXrkHGOMntR62prXW/X7uzsryu5t11e6p/Xl63c/nauupvle/ZubjcVW0vd1VPLXdVR5W7qi0e1T9OKRkvlMpGigIhuVsIsUgI8dcK9Q0heFSh/l4gnhSIJwXiSYF4UiCeFIgnBeJJgXhSIJ5EqG8LwaPA3woh/torlFNI7hZemT8EWUbpiQ0MMAaUu6r9y13VMeWu6sy1rp2zy13Vf73OVfPY2rqdT5e7qn+1tm7n2vdrd7reqavr4hb3/wLR+XH8eCxWcwAAAABJRU5ErkJggg==</image>
    <image id="7">iVBORw0KGgoAAAANSUhEUgAAAHQAAAAwCAYAAADAU15dAAAABHNCSVQICAgIfAhkiAAADxpJREFUeAHtwX10VPWdwOHP93dnJhCgyIu2olYSPCyIyR1IbiwiQSwpzIwKac8ALoiKmKwrWKq40W1FDLSFlBYEAZFSRKkV04MIZAJoWytFNplEMkG2WIEKSgtKaYEkkJl77285e/gjZxpe1dSXeR5FygULXHNN2q05Od1DWVbmrdk5A4JZVn7InxcK+fPCgey8CSG/VRTyW0UBM3dyyMwrCZl5JSEzryRk5pUE/bkPh/xWUchvFYX8VlEwO/f2oJl3S6C/NSSUdX1OKMvKDPTvfykXSdHC8H4DuwayrfsC/typAX/eqGBWTlZ44MD2fAGN8vsvCVyX0+sWMzcvmG2NCPitcSEzb0rQnzcjYOYuCJnWqqCZuyHot34fNK23gqa1J5BtHQ6aVrN06HLSsdVHWrHHEVWL4vda6w1a65dE9EqtWao1SwVZqNGzNXq2Rs/W6NloKdOapVqzVGuWIvIC6PXi8rpWbo1W7BHX82HQtJqDZt57QdP6Q9C0Xgr6rfkBM3fy8H4Du3IWitOG9xvY1fA4b4mwWLTME61fRqn6xia7KWhaHwSzrddDZt7yYHbu44Fs676gP3dkyG/dEMqyMm/NyUmn7Uko68YuoSwrM5R1fc6IbOubwezc74Sy8+4JmNZDQdOaGTStp0KmtSpo5m4ImtbWoGn9MWhaHwZNy45r79/FULtdpAqhUjSrNHoBWj8uyBQN40BCaPKB/kCmCN0AH23DB/pqYBAQRvNdQRYaHuet4f0GduUMFKd5vPZY0FfTuisQhmj0RERmiLAYLWu1ZqtW7HFs1Rgy844HTev9oGm9E/RbNUEz97dB01ofNK3VAdNaGjCtpQHTWhowraUBv/WTgGnNDpjW7IBpzQ5m55UFTGtpwLSWBkxradC0VgRN66WAaa0JZluvBk1ra9Bv1QT91u6gae0PmtY/gqblatV8RCv2aOXWKOE1RH6tRf9cYC7wA+B+DeNAQsANQB/gUsDgc0tfbXgSd3IGik+IRncErgR6o8kBGQrcAowWKBIoEigSKBLNNIESgRKBEkQ/LFAkUCRQBNwFhAUKEYYBN6DJQdMLuArozJea3MwZKE5zxS4HGkk5J0NBh/aar3bVXP01lz5Xa/y9XQZe5zDY7zDMchhmOYz4hsPIfJuR+TYj821G5tvcOthhmOUwzHIYZjnckOUy4N9c+vZ0yeih+WpXTXo7zmVwOBw2aIXitMrt2z9Cy2I+pzxeD/dOCbO6cj6rK+dz75QwHq+HM2mXprn0Esjoocm+xmVQtsvw6x2+M9TmzpDN5LBNyR0JZkxKMOf+BAsfivPz/47zy9JmXpzVzLOPxXlqWpy5DySYWRzn+3clePDfbR4YbVNcaFNcaHPPbTbjRziMH+EwfoTD+BEOEwI2xYU2xYU2xYU237s9waN3JigtSlA2Oc5T0+KsnN7MqieaefLBODPuTZDejmSdG3fv608rFC3YeOYCjSQZlO3y6J0JJt5q852hNjfnuuT0cbnmSk23zhqvh4/N4/Vw75Qwqyvns7pyPvdOCePxejib9HZwWRdNz8s10x4pZNSYAjp2Sqdjp3RGjSngp2WFTAknKLkjQWlRnHlT4yx7NM6vZjbz/ONxFv9XM2WT4zw2McHUsQkmjbQZW+BwyyCHIf0dcvu69Mt0ybzC5WvdNJ07anwe2kSaF3p01/TLcOnb0yWZdvUQWqFoYXP9mx+iZTFJancpel2hCQx0GFvgcN+3EzwyIcGP/zPO0yVxXihtZuX0Zp4uifPk9+LMuT/B9IkJSu5IMHVsguJCm+JCm+JCm+JCmzsCNuNHOIwf4TB+hMP4EQ7z5hYyakwBHTul07FTOqPGFPDU/FFMvydBaVGcOfcnWPBQnCUlcZ59LE75j5pZOb2ZRQ/H+cmUODd+cyDJevUfSH5/l9y+Ln17aq68THNJJ43H4HOlX4ZLMoGbaIUiieF1ygRpoIWTcVi3xeBs0ttBt86aHpdqMq9wybrGJbevy6Bsl2GWwzDLYZjlMMxyuG2ww8h8m5H5NiPzbUbm22SYA0l2Zb8byOrl0renJvMKl8u7abp31nRor0kmno4kE09HvgiuzdS0YnA4HDZIokiyvrb2sNYsIcnmKoOjDcKnRTwdSSaejqRARg+X9HYk69y0a7+fJIpWGF6nTJAGWjgZh3VbDFLanhLo29Mlmavcm0iiaMX62trDWrOEJJurDI42CCltr1+GSzKBISRRnIHhdcoEaaCFk3FYt8Ugpe1dm6lpRX44HDZoQXEG62trD2vNEpJsrjI42iCktK2MHi7p7UjWuWnXfj8tKM7C8DplgjTQwsk4rNtikNK2lEDfni7JXOXeRAuKs1hfW3tYa5aQZHOVwdEGIaVt9ctwSSYwhBYU52B4nTJBGmjhZBzWbTFIaVvXZmpakR8Ohw1OU5zD+traw1qzhCSbqwyONggpbSejh0t6O5J1btq1389pivNgeJ0yQRpo4WQc1m0xSGk7SqBvT5dkrnJv4jTFeVhfW3tYa5aQZHOVwdEGIaXt9MtwSSYwhNMU58nwOmWCNNDCyTis22KQ0nauzdS0Ij8cDhucojhP62trD2vNEpJsrjI42iCktI2MHi7p7UjWuXH3vv6corgANp65wAlaOBmHbW8rUtqGEujb0yWZdvUQTlFcAAMnE2hHEhFS2lC/DJdkAjdxiuI8hcNhA3EXAUILHdprBmW5pLSdazM1rRgcDocNxXlqeve9YoEBJLn9Ww4d0zUpn76/fCRsqjJY8ztFKzo37t7XX3EeAv37X6o1s0iS0UNTkOeQ8uk4/A/h99sNFpZ7KZ7t47vzfPz8FQ/V/2vQGnEZqDgPyvXOBrrQgghMus1GCSmfkGON8OYOxTNrvTzwUx/3lfl4qtzDG9sVR44J5yTaUZxDIPv6b2j03SQZmuPS++suKRfvZLNQu0uxssLDtAVeJv0ojXm/8vJqteKvfxMujOyzE54XFWcRDocNxF0ECC10aK8ZNzxByoWJJ4S39yh+tdng+0u83DXTx+znvGzYarDvoEJrLoggDQiVoB90bGPApp3bjijOovHdP/+HwACS3P4th690IOUcXA17DyheecND6XIvd8/08cRyL2te9/Cn9xWOy4WyEWo1zBFFgdt4pHukLhqMxGrmbdq57QinKM6gsE9eN+3KEyTJ6KEpyHNI+WeOC3sPKCq2GvzsBQ8TZ/koWeRl1UaDHXsUcZsL5SDUAgtEZLRup7pF6qK5lbHoIxXbo69V7t7dTBLFGcTTKBOhGy2IwKSRNkpIOcVxYe8BxStveJj9nJeJs9IoWeTl2QoP2942aDwhXIS9Gp4RkdGO7bksUhfNjcSi362oqy6vrKo6xjkoWjHCb1kafRdJhuY49L7K5csqbsMf3xNeecND6XIvE2akUbLIy6qNBrW7FE0nuRh/BcpFKLYdvh6JRXtVxqLFFXXV5Zt2bjvCBVIkCYfDhmieBhQtdGivGTfc5svk0BFha71iZYWHHzzt5c4n0pj+jI9VGw127FHEbS7GQTQviJZJhpbMSCzaIxKLjq6oiz6z+e3o+3xMiiRN775XLDCAJLd/y+ErHfjCamgS6v6k+PVvDX680ss9P0xj8lwf81/0smGrwTv7FbbDxfg7Wl4R5AEHrovEopdH6qPjKuqrl6+vr/4znzBFC4V98rq5LqUkyeihKchz+KJwXHj/kPBa1GBhuZfvzfcx8Yc+fvisl9WveXjrHcWxRi7WMTSvCfKIuCo3LxbtHqmvHlURq164KRbdyadM0UI8jTIRutGCCEy6zUYJn0t/Pw6xdxWvvOFhwUtepi3wMv7xNB580sfSlz28sV3xwYeC1lysg8BqEe534LpILHpJpD5aUBGrnlOxo6p2Bri0IcVpgezrv6HRd5NkaI5L76+7fJZpDW6igWQNxxsp+nEas1Z4WbXRYEudYt9Bhe3wcXwArNJCkat1n0gsenkkFh1bURddvCkW3Qlo/oUUp4TDYQNxFwFCCx3aa8YNT/BZ0HhCeO+vQs0fFZE3DZ6LeJj7Sy8PLfAx7vE01r38PyR7rXIbH1OTIH8A/TMNY1F2z0gselUkFr2jsi66bGN9zTt8xihOaXr3vWKBASQZOsDFdoS4zSfuZByONgiHjgi7PxDO5MEnfUx4Io27Zvp4eKGPOc97WbHBw/o/GFTtVOw/KCRsWLFkDWtXv0rD8SYajjexdvWrrFiyhgvgCuwEVoDch9C/qUuHzhWx6sGRWM1DlbHo6sj27fv4jFO35uR015pZtGLDVoPi2T7GTU9j/ONp3D3Lx+S5PibP9TFtgZeSRV5+8LSX0uVeSpd7KV3upXS5l9LlXmYs81KyyEvJIi8li7xMneflvjIfd830Mfr7adwxI41JP/Ixea6PRxf7OH6skWTHjzXy/iHhRDPnZCdsli0sZ0xgKmMCU1m2sBw7YXMmGv4Cei3wqKBu1u1Ul4pY9LpILDoxEqt+OlIXrXv99ddtPmeU66jRQBfOoTkBDU3CoSPCoSPCvoOKvQcU7+xX7Nij2LFHsWOPYscexY49ip1/Vuw9oNh7QLH3gOLAR4rD/xAaTwha809+s3EbyX6zcRufgBMItcAK0A+6mmFa2ZdVxqJXRGI1hZFYdHZFrOp3lVVVx/gCUHxGrFiyhrWrX6XheBMNx5tYu/pVVixZw/nSmr8BbwryC0EeUci3Xa37dOjds1OkLpobiUUnRmI18zbWR39TuX37R3xBKTvheRFkH/9idsJm2cJyxgSmMiYwlWULy7ETNi2cBHaB3iyaZcBjoCeIMCitWbpX1ke7R2LRQRWx6nsqYtVzNsSqX95YX/NOeXm5w5eI2rRz2xHHNgYgerIW5gryC9BrgS0CO4GDQJxP3gngQ2AvQi2wEeR50D8TzcNay53a1UGNHuBx1NcisWj7SCzaNxKrGV5RHy2KxKKzIrGa5yvqom++vKv6b6T8P8Upm3ZuOxKpq1lUWRd9uCJWfU8kVlMYiUXzK2LR6yKx6OWRWDStyW7q5NiebuLSS1x6KSV+cVWuFn2jKApEUSCKAlEUiKJAUDeLq3LFVbniqlzROssVI0PctK4devf0RGLR9Egs+tVILNorUhfNjcSigUisekIkVvNQRX10bmV99XOVO2oqK2M129e9XXWIlPPyfwUSPjWFgckTAAAAAElFTkSuQmCC</image>
    <image id="8">iVBORw0KGgoAAAANSUhEUgAAAHYAAAAyCAYAAACJbi9rAAAABHNCSVQICAgIfAhkiAAADxBJREFUeAHtwQt4VOWdwOHf/5tbMklIgsWi1oUtGJFAzmhyYitgg1rJTNQFJFZa6IoUAu0TUREhaIu1sY0BBUprhRp5iloLpbSITAQvRJFaZohk4lIFKUW8AEYhQy5kwsz5Nj7L7sYxyKVQo533VZyEUQPyz/LmmFO9OeZU76DcfiScUd5Buf28OeZUb445ddSA/LM4CYoTVOjJ80Vc+jURHhLhIbGpnT7D3Obz5N/jvfjSgSScFkWDza/6csxpPsN8WWzqTREeEuGhiEu/XmSYozlBiuMoyM5O9Rn5y5SWtcA5fNxAtJ4jlrXNZ5jbvDl55UUe87Li4mIbCSekuLjY5vXkDSny5N/ny8n7q1b8DWEBMAQQ/l8vDX/wGfnLCrKzUzkOxacY6fFkuO3udaDHc3wDReQurdnUuuOtRp9hrinymJOvHmSeT8LHXJ1z2dlFnvxin5G/rGXH7gbR8rLWejYiF3Fcerzb7n5h1ID8s/gUimPwZZu927XjJeAyTpJGpwLXaM1iu423igzzv3xG3q+8HvM7Vw8yz+dfjO/ii/sUGeY4n5H/sM8wt9nlyH6t9QrQ44FMTp4ZcekNvmyzN8eg6EJB34Ik7DwFDKYL5/SyIcKJEg3ZIFNE87jdxh6fkb/bZ5iP+XLMWwqN3KEF2dmpfEFcd+GQtKKc/GFeT96tvhzzCZ9h7sGy79bwGOgSYCAnSATO6WXjGAZj5ylv//4uuqDogju9+ReASZwklzBjYiqPlKez9KcZTCp2M7CfHVHCydF9gHEICxVqo9vuDvsM83VfjvmEz5M3oygn7zqfkZ+Vm5vroJvKzc11+Iz8rKKcvOt8nrwZPk/eb32G+UY0qb1Ri35JtMxH+DZwPidBlJDd38GkG9ws/WkGj5SnM2NiKi6n0AVTuTMX0QVFHK/H/A7IROKkuIWfTEujIN/JR3r1VIy8Kom5d/ZgWUU6peNS+PrFTtxJwilQwACEb6OlUousBr39y1HV4jPM7V6PudrnMRd4DXN6UU7ejYVG7tBCz9f6FmdnOzlDvP37u67Nyf/3QiN3qC8nb6zXMKf7POYCn2E+5TPM7V+OqhbQ27XIarRUomUscCGgOEkpycJlFzspHZ/Csop0KmekMfLKJHr1VHykIN9J+a1ppLiFeFqY5MvJG0scRScF2dmpaCqJ43RA+bQ0Bvaz05We6YrCYS7unpLKkw9mUnFHGsWFSXz1fBsi/CMcQJZorkMzTWCeFnlSoTYqHft7i90d8Rlm2Gfk7/YZ5lafkfeC1zBXFRn5VV7DXOw1zMVew6zwGmaF1zArvIZZ4TXMCq9hVngNc7HXMBcXGflVXsNc5TXMDT7D3Ooz8nf7DDMsKZltMdG7FGojIr8VmIdmGnAtkAU4OEWihH7n27nBm8z903vw5IOZ3DUllcKhLnqmK7oysJ+d8mlpOB18ksjcguzsVDpRdOJ2uGcLnEucqWNTyOpr50TYbTD4Agc3jXKz6O50fr8gk/tuS+Pb1ybjGeDAYRdOsx6g+wAekOECozT6ZoHJApMFZgrMFJgpMFNgpsBMgckCkzX6ZoFRAgWAB3QfoAenkU1B/z42rrsiibLJqTw5N4Of392D/xyZzKAsOzbFCcnqa+eW8Sl04bxkW/IsOlEcNdLjyUAzjTiX5zm5eoiLU5WcJHgGOPjONcncd1say+dn8LPbezBhtJthuU7O7WVDhC8METj3bMXleU4mjHZTMT2N3y/MZOHsdEq+5WZorpO0VOFUDb/UxdBcJ/FE5LaRHk8GRymOarcc3wXcdOJ0CBOuT+Z0cjmFnAvtjBmRxKzJqfy6PJ3l8zOpmJ7GpGI3hUNdDL7AQUYPobvLTFcMznJQOMzFpBvcVNyRxooFmfz6JxnMnJTKmBFJDM5y4HIKp9PEMck4HUIcd0Tbx3GU4n8JJcTxXu7i7J42zrSUZGFwloORVyVROj6FijvSeGJuJivmZzK/rAd3TEzlplFurh3u4muGkwv62OiZrhDhjBEl9ExXZPW18zXDybXDXUwY7eaOianML+vBigWZPF6ZQcX0NErHpTDyyiQGX+DAnSScaWf3tOG93EU8QUo4StHh2sG5A4CBdCICRd9w8VlKcQtZfe0Mz3dSXJjElBtT+OH3U1kwO53HKjNY86ueLJ+fSVV5Bgtnp3PfrWnMLknllvEplI5LoXRcChNGu5kw2s2E0W4mjHYzYbSbCaPdlI5LoXRcCtPGpzC7JJX7bk3j53f1oKo8g+XzM3n6V5k8VpnB/LIe/PD7qUy5MYUxI5IYnu8kq6+dlGThs+S73IUI8Qb5jPwsOig6WDZ1BXGyL7Bz3pdtdGcikOoWevdS9O9jw3ORgyGXOBkx1EXhMBeFw1yMGZHEmBFJjBmRxJgRSYwZkcSYEUkUDnNROMzF1UNdDLnEieciB/3+zU7vXopUt9DdfaW3jYH9HMQT0VfRQdFBa64kziUXOUjo3nIHOYinNVfSQdFBkBziGAMcJHRvxoV24gmSQwdVUFBg1+g+dCICfc+zkdC99TnPhggfo9F9c3NzHSr5g6Y+gINOMnsoklxCQveW7BIyeiji2Hu3q/OVEnsGcc7KEBI+H87KEOIpsTKU2LWTOHabkPD5YLcJ8aLYnUrHsBNH2Uj4nLDZ+ASFdiitdBNxWlpJ+JxobtHEExuHVMxm7SdO46EYCZ8PBw9p4lnter+KpKU1ABadhFugtU2T0L21HNY0tVjEibX2SvlA1dTURNF6O51oS7PzrRgJ3dubu6NozccIvFFTUxNVfEQRJM7ru6IkdG/bd8eIp0XX0kHxPwLEeWVrhITubdOr7cTTmiAdFB1slvIDmk527omxtyFGQvf0XkOMv+2JEkfbtVpLB0WHNfWBvyO8Sidaw5oNERK6p6eej9CFLWvqA3+ng+L/6OXEeWZjhHCzRUL3Em62WL8pQjwNyzlKcZR22RYDYTqJtGseXXmYhO6lamUrkXZNnEMuOVLFUYqjqjdvPgR6MXGe/0uEV/8aJaF7qN12hBf+0s4n6Yf/VFfXyFGKTqLa+QBwgE60hspHmnh3f4yEz9a7+2PMrWpGa+IdiGrnA3Si6GR9/Z/f1+gZxGlq0fxoURN7G2IkfDbea4gxZ1EzTS2aTxCmr6//8/t0oohTHdqyFHiWOPsaLKZXNPHam0dI+Od6bccRplc0sbchRjwN6/x1wd8QR/FJOha13wjsIE642aLsgSYWLmthb0OMhDNrb0OMhctaKHuwiUPNFl3YrizXWEATR9GFddteOaBEXQN8QBytYf2mCN+7O0xpeZjf+Q/z9j6LhNNjz94Yv/MfprQ8zPfuDrN+UwSt6UpDzBa7Zu1rLx+kC4pjeLpu85sgQwTZyTHsejvGY6sPM2VOI1PvCbPsT628viuKpUk4QZaGv/4tyrLVh5kyp5Gp94R5bPVhdr0d41gE2QkydN2rr+7kGBSfwh8K7FD22Nc11HAce/bGWF7dxh33H2Ls7QepWNLMs3+OcCBskfBxB8IW6zdF+NmSZsbefpAZlYdY7j/M2/ssjkdDjbLHvu4PBXbwKRTHsaa29oPqUPAK0fI9rfmQE9DcqtlY286C37Tw3ZmNfP/HYX752xY2BNppOGDxr6bhgMWGzRF+8UQrU+8JM/7ORhYua+Hl2naaWzUnQms+1OiJ1aHgFWtqaz/gOBQnRq+tD1QltcuFWmQmEAA0J0BreOu9GP4XI8yrauamskZuKmtk3qMtrH6+jW07j3A4ovmiONym2fZmlNXPtzGvqpmbyhq5qayReY+2UP1SG3v2xjgJGghokZlJ7XJhdWjLo4DmBChOwh/fCHxYXReo9IeCl9rsVl/QtwObAIuT0HDAYsPmCEtWtHLn3CaKb22kZE6YuVXN/GH9YTbXH+Hd/TGiMbqtaAze2Rdjc6idlevaqKxqpmROmOLbGrlz3iGWrGhlQ6CdhgMWJ8kS5GUt+jab3errDwUvra4LVP7xjcCHnATFKVpTW7vHH9oy3x8KDrWr6PkilACrgEOcJG1p3tkXoybQzqN/OMy9v2xi8o/CXF96gJI5Ye59qJklK1pZ9WwbLwUjbNt5hP0fWkSjmjPlSFSz/wOLbTuP8GIgwqpn21iyopV7f9nE5B+Fub70ACVzwtz7UDNLV7XyYqCdd/bF0JbmFISBVVqYHLNbX1kbCgyrrtuyYE1t7R5OkeI0eGrr1vfW1gWX+EPB6/fbrS9pRQFQAdQBmlMUjcE7+2JsDrWz+vk2qla2cv8jLdw5t4mbZzfyHz84SPG0g0woC1NaHqbswUOUP9zMwmUtLHq8hUWPt7B0VStLV7WydFUrS1e1snRVK0tXtbLo8RYWPd7CwmUtlD/czKwHmigtDzOhLEzxtIOM/MFBbr6rkTvnNlFZ1ULVylZWP9/G5vojvLs/RjTGP8ICtiL8DItvtGamfMkfCl5fXRf89bra2r2cBorTrLa29kj11uCL/lCwzB8KXmxvc6aL4puI/BjNc0CE06i1TfP+gRi73o5Rvz3KK1vbWb8pwjMbIzyzMcLKdW2sXNfGynVtrFzXxsp1baxc18YzGyM8szHC+k0RXtnazms7jrDr7RjvH4jR2qY5zaIItcDPReQGV0TO9oeCl/jrgrP9rwVfqqmpiXKaKc6wp7Zvalq7Nficvy5wj78++M2ojpyltVwpyCxghSA7Ac0XhwbeBJZrkZlK9HCb3Ur31wXz/KHgtLV1gd//8Y3Ah5xhin+y9fX1LdX1gRfWhgL3+0PBb60NBS5ot1uZSvRwLfo2DUs01AD76f72aajRsAT07VpRoJNUhj8UzPKHgjdW1wUqn67bUrOmtraVfzJFN/BcbW346botNdV1WxZUh4Il1aHgcH8o2LvdbmUo9KVaGAeUafQitKxGswXYC2jOHAvYCwTRslqjFwkySwvjLCG/3W5l+EPBc6pDweHVoWCJP7RlfvXW4IvVmzcfohtQdGPP1daGnw5tCVTXBZ/wh4IV1aEtt/jrAyP99UHTHwqe6w8FbWK5eopFP5u2ci3NVWg9Bi2TRCgRoUSLzBRkliCzBJklyCwtMlOEEhFK0DIJrcdYmqts2soVi35iuXr6Q0GbPxQ81x8K5vvrAyOrQ1tuWRsK3F9dF3zimbpg8Lna2jDd2H8DwWv71ZcAOzkAAAAASUVORK5CYII=</image>
    <image id="9">iVBORw0KGgoAAAANSUhEUgAAAFAAAADGCAYAAABFLgfzAAAABHNCSVQICAgIfAhkiAAAGhpJREFUeAHlwQl8leWB6OH/+541e8hCyAIk7BgIgUAApTViLQKiUo1aa2eqteN0arX2NzNuvdaZOmNnOtbWe9txGe0yWm1ptVUJSq3GiguEJQERCMoiAZIgCSQ5ydm+753T2/yup+85QPJ955wE7/NIEmhZ5eK8ZfPmTeH/I5IEWV41/y6HM9zhMBx7V1TPb1lRPf8yQPAJJ0mAldW1K4UQ9wFO/kSJKpT47Yrq+c0rq2vr+QST2PTZWQvGK6V+Dgh0SlQppX61cs6CV5bNmzeFTyCJDfX19Q6nkyeBPE5DwYUOw7F95Zza2+vq6px8gkhs6Gs9cBeKTzM0aQr13fRu3+YV1Quq+YSQWHRx1fzpAu5GUzC2gOmVMziNOSjeXlFVeyOfABKLHEL8CPAQRUrJP/7znXz/8R9yz7/fS3FZCafgRajHllct+Omqmpp0zmISC1ZU116r4EI09X91NZXVs/iThZ9ezI+efJgrvlCPw+EgHiH4a8MQb6+qqq3gLCUZpuULF2aj1ANoistKuOb6a4nm8Xq44es38uBPHmLS1MnEpUSVIdSbl8ytncNZSDJM0m/+PTAOzU23fRW3x008k6dN4fuP/4BLr76cUyhWJhuWz1n4Wc4ykmFYVVNToOAbaJYs/RQLzqvldFxuNzfd9lW+ec8/4PF60ClUpsB8fnnV/Cs5i0iGIWzI24Esorg9Lm689SaG6sIVn+GBx35IYVEhcXiEEM+srK6t5ywhGaJlNTXFQvF3aJZfvorCokKGo2JqBd9/4iEqpk4iDodS6qnlVQtWcRaQDJEjLP4eSCeKN83LVX99NVbk5efx3R9/j8o5s4jDJQS/WlE9/yJGOckQ1FVWZoL4MppV9ZeRm5eLVZlZmdz30P0sOLeWOLwo8duV1QvOZRSTDEGaM+1LQA5RvGlerriuHrvcHjd33X8P1QvmEke6Ujy3qqq2glFKcmZCIG5Gc+GKi8jKziIR3B4X93zvn5g1dzZxjDUw115eXZ3LKCQ5g4ur5y8HphNFCMGq+stIJI/Xw7f/45+ZNnMaMYSYGcT1i/r6egejjOQMpBJfRjNvUQ3jy8eTaOkZ6Xz7ge8wdlwRMRTLfa0Hv8coIzmNZZWL84CVaC6tv5xkyc3L5dv/8U+kZaQRS33jkjm1qxlFJKfhdIWvATxEySvIZ96iGpKpfEoFd973LRwOBxphop5YVVVbwSghOQ2l+CKaC5YtRUpJstUsns8NX7+ROHINoZ6pr6x0MwpITuGS6oVTgUVoli6/kFS5/JrPcW7dEuKo9TkzvssoIDkFA7UazeRpUyifUkEqfePu2ygqGUcs9Y0V1fMvYoRJTkGgVqL59GfrSLWMrEzu+Je7cbpcaARKPFJXWZnJCJLEsXpGbT6Kc9EsXLKIkTBt5jSu/9oNxFGR7kz/LiNIEkfAY64AnEQpLithfPl4RsplV13O7LlVxPF3K6rnX8QIkcQlVqKpPW8RI0lIya1334Y3zYtGoMTD9YsXpzECJLEEcAGaRZ9exEgrLivhS1+9gTgm+QaM2xkBEs2yOQvOAcYSxZvm5Zw5lYwGl1y5illzZxNDqdtXzl4wiRSTaKTi02hmzJqJ0+lkNBBScsudt+F0udB4leQHpJhEIwTno5k1dzajSemEUlZ//nPEsWplde1KUkiiUfApNLPnVjHaXHP9tRQWFaJTSj1YU1PjIkUkUS6uXlQuoIQobo+LaefMwLZgiETypnm58dabiGPqOEN+hRSRRHEoYx6aydOm4va4sK31COz6EJQiUZYs/RTVC+aiU4r/VVdZmUkKSKKYSs1DM2XmVGwLhqHzBBw+DrsOgVIkyo233ISQEs24DGf6N0kBSRSJnItm8rTJ2Hb4IzBN/q8jx6H1MIlSMbWCuovqiCX+4dJZC4tIMkkUJdRcNJOmTca29i7+wqFjsL+dRLnub/4Kp8tFNIXKDEnzDpJMMujSWQuLgGKiuNxuJlZMxJaefvAFiPHBUTjaRSKMKy1m+eoV6ITgby6dtbCIJJIMMp3GTDQTyifgdLmwpeMEp7TrQ+jpJxGuuf5a0jLS0KSHHcY3SSLJIFMxHU1ZeRm2HT/JKZkKWvZBMIxduWNyWfm5VcQSX1tVU1NAkkg+Ng1N6YTx2DIQhD4/pxUIwc4DoBR2rb72CjxeD5oMw3DcTJJI/h8xFU3J+BJs6eplSI73woed2JU7JpeLL19BDKVuWb5wYTZJIPnYdDRlE8uw5YSPIXv/KPT0Y9eVX7wKt8eFZgx+8yskgSSivr7eAVSgKSkrxZYTfQyZUrDzIJgKO/Ly8/jMys+iE3BzfX29gwSTRATef78IcBElKzubjMwMLAsbMBBgWHx+2N+OXVdedxVSSjTlfXv2rybBJBFB5SxFU1CUjy19A1hyoAP6BrCjqGQctUsWoZNC3kqCSSIkqgRNXkE+tvT5sUQp2N2GXZddfTk6hVpyyZz5tSSQJEKZogRNfkE+tvj8WHaiD9q7saOqZg4VUyehMxFfJ4EkEVKKMjT5Ywuxpc+PLXsPg2Fix+XXrCaO+uVz5xaSIJIIpcwiNHn5edjSN4AtgRAcOoYd519UR+6YXDQelOMLJIgkQiHy0GTnZmNZKAyhMLYd6ISwgVUut5ulKz6DTihxEyBIAMmfjUGTmZWJZf4QCREOw8FO7Lj4shUIIdDMWFm9YDEJIIkQMAZNVnYmlgXDJMyhTgiGsKp0QimzqmejU4qvkACSP8tBk5GZiWWhEAkTNuFAJ3Ysu3w5cVz1mZqaHGyS/FkemqzsLCwLhkmotmMQCGHVkguWkJ2TgybdHZafwyYJCCCLKEII0jPSsSwYJqFMBQc7sMrldnP+sjriuA6b5PIpU9yAIIrT5UJIiWXBMAl35DiEDay6YNlS4qhbXrWwDBtkKCfHi8btdmFLKEzChU042oVV0ytnUDaxDI0U0vg8NkgZ8njQuFwubDFMkuLQR6AUVp1/UR0xlPgCNkjMkAeNy+3CFlORFP1+ON6LVXUXL0UIgWbOyqr5s7BIup3Si8bldmOLaZI0hzqxqqSslOmV09EpKa/EIhlSphuNy+XEFkXyHO8Fnx+rzr/oAmIodQUWSZJBKZLq8EdYdd7STyGEQDNr1eyaGVggnQ6HicY0TWxRJkl1tBuUwor8wnymV05HZwi5GgukDIUUGoVNJskVCsPxXqw694IlxJBcgQXSkA4TjTJNRr2jXVh1Xt0SYijmXVy9qJxhklIIhUYp7HEIku7YCQgbWDGutJhJUyejEQ5lrmKYpBEOm2iUUtgiJUlnKug8gVXn1p2LTqFWMEwS6QygCQYC2OKQpMTRbqxacN5C4qhbVVOTzjBI05D9aAL+ALY4JClxog/8QayYPH0KeQX5aLxG2LGUYZABn6cfTSAQxBYpSAml4NgJrBBCULNoPjoh1AqGQTYeaPQDBlFCwSCmaWKZw0HKHOvBqgXn1aJTiksYBkmEQAygCQwEsMwhSZnuPggbWDG3dh5OpxPN+GVzFlQyRJIIhepHEwgEsMwhSRml4HgPVqRnpHPOnEp0DsWFDJHkz/rQ9Pt8WOZ2kVLHTmLV3Np5xBJLGSLJnyi60PT29GKZx0lKfdQDSmHFnPnVxBCqrr6+3sEQSP5EqC40vSd7scztIqXCBpzow4qpM6eRkZmJJmegdX8NQyCJUIguNL29vVjmdpFyx3qwQkrJrLmz0JmIpQyBJEIoutD0nezFMo+TlDveg1VV8+cQx1KGQBKhUN1oent6sMzlBCFIKZ8fgmGsqK6ZSxxL6isr3ZyBJEII2YWmp6cXW9xOUq67DysmTi4nJzcXTdqAM62aM5BEKKE60HR/1IUtbhcp192LFUIIZladg86E8zgDSYRU8gia48eOY0uam5Tr7sOqc+acQyxxHmcgiTCUcQRN10fHsSXdQ8r5/BAMY8U5VZXEsYQzkET4jYHDaI5/1IVSCsvSvYyI7l6smDJ9Cm6PC03RytkLJnEakojGnTv7gF6ihEMhent6sCzdzYjo7sMKl9vN1BnT0SmpzuM0JB87iqbrWBeWpXsZEd19WDWz6hx0AlnLaUg+1oams70Ty9xOcEpSzueHkIEVM2bNQKdQ8zkNyccOouk42o4taR5GRF8/VkyZMY04qmtqalycgmSQgv1oOo60Y0uahxHRM4AVhUWFjMkfg8Y7NixmcQqSQRL2o2k/0oEtGV5GRE8/Vk2ZMZUYQsznFCSDTKH2o+k40o4tWWmMiJ5+rJo6czo6oUQNpyAZ5BLGfjQdR9uxJdPLiBgIQCiMFVOmTyGGUPM5Bcmgedu2tQN+ovj6fPScPIll6V5wOhgRvQNYMXXmVGIoKuvq6pzEIRl0L5jAPjRtB9uwJdPLiOjpx4q8gnxyx+Si8aadHJhGHJK/tAtN24E2bMlKZ0T09GNV+ZQKYpjmbOKQRFFK7UZz6OCH2JKZxojo92NV+eQKYig1mzgkUaQQu9G0HTyELVlpjIj+ICiFFeVTytEJIaqIQxLNlLvQHDpwCFsyvSAEKWeaMBDEivIpFcQxmzgkUXxm3x5AEaXjSDvBQAjLpIRMLyPCN4AVEyvKkVKimbh84cJsNJIojTt39qE4RBTTNDl04AC25GYyInwBrHB73JSML0EjHH5jBhqJTqgdaD5o3YctORmMCJ8fq0onjkenENPQSDRK0Yxm//v7sGVMJiPC58eqsvFl6BRMRyPRSClb0Oxv3YctHhd43aRcvx+ryiaOJ47paCQapWhBs2/vPpRS2JKbQcqFTQiEsKJ0YikxhJqORqKpbdn0vkD0EcXX10dneye25GQyIgYCWFE2sYwYSky9FyRRJJp7wTSV2oFm394PsCU3gxHhD2FFTm4uWdlZaNLeqV40gSiSOKSkGU3rzj3YkukFp4OU8wexqnRCKTFMYzJRJHEo2ISm9b092CIE5GaQcv4gVhWVjEPnQJQTRRKHEnITmj3v7UaZJrbkZZNy/iBWFRWPQ2diVhBFEse6bRt3ASeIMuAb4NDBNmzJzybl/EGsKioZh04gKogiiU8J2IKm9b3d2JLhgTQPKeUPYtW4knHoFFQQRXIqQmxE0/reHmzLyySlwiaEw1gxtngsOiEoJ4rkFBTmJjS7tu/CtoJsUm4giBVji8YipUQzrn7x4jQGSU7BGXa8g+bAB/vx9fmwJTcLhCClAmGscLpc5BfmoxG+fmM8gySn8Py7GzuAvUQxTZNd29/DFpcDstNJqVAYq/ILC9BJYZYwSHJa6o9odra8i235WaRUKIxVBWML0BmIUgZJTkMI+Qaad7ftwLaCHFIqEMaqvMJ8dAJVwiDJ6RjqDTStu1oJ+APYkp0OXjcpEw5jVX5BPjplihIGSU5j7Y6mfcAhooRDIVp37cG2sTmkTDCMVfmF+eiEoJRBkjMRagOa7Vu2Y1thLikTDGNVfmEBcZQwSHIGAtGIZtvGLdiWmwFuJykRMrAqryCfOIoZJDkDA8d6NK3v7cHX58MWIaAwh5QIhrAqNy+XOAoZJDmDl5rfOQDsI4phGOzY2oJtY3NJibABSmFFRmYGTqcTTVZdeZ2XCMkQKHgFTXNTM7blZYHTQUoYCiuEEGTlZKFLyx4oIEIyFEr9Hs22TVuwTQgoyCElTBOrsnNz0AlpFhAhGQLTcL0KGERpO9jGsY5ObCvKISXCBlbl5OYQSxUSIRmCl3e+3YViG5qmN5uwLT8bXE6SzjCxKjsnm1iykAjJEAnBOjRNb23ENimhKJekM02syhmTQwxTFRAhGSKlzLVompu2EfAHsK04j6QLm1iVmZWFTglyiJAMUe32LU1AB1GCgSDbt7ZgW04GZHhIKtPAqvSMdHRCiSwiJEN0L5jAOjRNb24iIYrGkFSGiVVp6enEEGQTIRkGpdRaNJs2vENCFOeTVIbCqvTMdGIIM5sIyXCkOdYDQaIc6zjG/r37sS3NDbmZJI1pYlVGRgY6YcocIiTDsG7jxh4Bb6B56/U3SYjiPEaj9Ix0YgiyiZAMm/gdmjdfe4OEKMoFhyAplMKq9Mx0dAqVRYRkmASOZwFFlIMfHKDtYBu2OR1QlEdyCKxKS0sjhiCTCMkwvdjy9mFgI5q3GjeQEGUFJIfCKrfHQwyFlwiJBULxGzRvvraBhMhOh6x0Ek5hmdvtQqcUXiIkFhjS8WtAEeX93XtpP3yUhBhfQOIprHK53eiEwEuExIKXmt85oGAbmjcbN5AQRXngcpJQCss8HjdxpBEhsUqp36B5/eVGEsIhoDiPxFJYJaTE6XKhkfWVlW6JVab6JaCI8kHr+xzcd5CEKCtgNHG5nej6MjO9EovWvbvlAxCb0LzxyuskRLoH8rNIGCmxw+3yoDMGHF6JHUo9jaZx/WsopUiI0kISRgjsEJIYTiMkJTaEcT0NhIlytO0Ire/tISEKsyHdS0JIiR1SSHSG1xQSG9Zvf6sTeA1N4/rXSAghYEIhCeEQ2CEdEp0MOR0S+55G89q6VwkFgyRESR64ndgmHdghhEBnmKaQ2BR0ms8CA0Tp7elh89tNJISUMGEstkmBHVJKdNLpcEhsemXLlpMI9Vs0v39xPQlTVgBOB7ZIgS1CoHOZppAkgBDiCTSb32qi63gXCeF0QGk+tkiJHVJKdGHTkJIEWLCt6VUQB4liGAavrvsDCTNhLEiJZQ6BHaZhoFNOlyFJgHvBVKifoVn//DqUUiSExwXFY7DM4cAOwzDQCVOFJQniVOKngCLK4Q8Ps2vHeyTMhCIQAkvcDuwwDAOd6QobkgR5Yfum/aAa0TQ8u5aEyfDA2FyGTQhwOLDDCJvo3BCSJJAS4nE0G159g56TJ0mYyeNACIbFIUEI7DAMA50ZTDMkCZQZ6l8DdBIlFAyy/oX1JEy6F4rHMCwuJ3aZpoHOZ3aHJAm0ZufOoIKfoFn33FqUaZIwk4pBSobM5cCucNgghq8wLEkwafIoYBKl/fBRtm7cSsJ43VCaz5C5HNihlCIcCqFRdQcag5IEW7ujaR+Cl9Gsfe5FEqpiHDgkQ+JyYkfAH0AphcZ/L5iSJFAm/4mmacNGjrYdIWHcTigrZEhcDuwIBPzE4SNCkgSZ08sbQBwkimmavPDr50moirHgdBDDISE7HUrzYVoplBZih38gQAxFPxGSJFizZo2hBD9Gs/6Fl/D1+UgYpxMmFcPYXJg0DuZUwLnnQF0V1E6HmRNgwljI9GKHf8BPLOUjQpIkHoKPCkQfUQZ8A6x/4WUSakIhVFXApGIozIV0DwhBIgUCAWIJHxGSJPltc/MJ4Kdonv/lbzEMg7NJYGCAOHxESJJICPEQYBKls72Dt19/i7NJv28AnUD4iJAk0YvNG/cqwYtonvvFbzib9PX2EUOobiIkSeZAPYhm97u72LFtO2eL3t4edCaqiwhJkr3YvLlRwVY0v/rZM5wtfL396CTiBBGSFBDwb2i2vrOFvbtbORv09vSgM4XqIkKSAhnTyn8DtKL59c9/xdmgr6cPnUR2EyFJgTVr1hgo8T00bza+yYf7P2S06+vtJYZpdhMhSZEMw/dzoI0oyjR59qlfM9r1nuwlluwmQpIia3buDIL6PprXXvoD7YePMpp1d3WjU4IOIiQpFFbBR4GPiBIOh3n6iV8wmp3o6kanvKKdCEkKrd++3aeUehDNay/9gcMfHmY06vf1E/AH0Ays27ixhwhJig0YAw8BnUQxDIOnn3iK0ajroy7iOMogSYo17tzZp4R4AM3r61/j0IFDjDbdXV3E0c4gyQgwTP+PgA6imKbJLx5/ktHmRNcJ4mhnkGQErN++3aeE+i6aN/7wR/bt/YDRpPujLmKpTgZJRsjAicyHgcNEUabJT/7PfzGadLZ3oBNCtjFIMkIaDzT6heBf0WzduJVtm7YyWhzrOIZOKfNDBklGULvDfAzYi+bx//0YyjQZDTqPdqATSh5gkGQEbdmyJSSEuBvN/r37aPx9I6NBZ3snOukyDjJIMsLWNm/6NbAJzX8//FNCwSAjQZkmR9uO8OZrGzh54iSacG9W1hEGSUaeUpJ/RNNxtIMX1jxPsvWcPEnL5mZ+98xzPHT/g9x2wy1ceeFqbrzyev71zu+glOIvKI40NjaGGSQZBdZta3odeBHN0088RffxbhIhGAjy/u69vLJ2PY8/9CjfuuVOrlt5DZ9fdhV33Xw7j/7gYV7+3Uu0vrcH/4CfUxIcJIpklDDgDsAgSr+vn5/9508YDmWaHGk7zFuNG3j68Se5/677uOnqL3PFBZdx65du5sHvPMCzv/gN2zZtpft4N8Mm2EoUySjxckvTThSPoHml4fe0vreHeE6eOEFz0zZ+98xzPHT/g9x2/de58sLVfOXKG/iXO77Dk4/9NxtefYO2g22YpkkCvOsMy/uJIhlFPEFxD9BFFGWaPPzAj3l/915+/+LL/NcPH+Fbt9zJdSuv4dqLr+bur9/Boz94mJd/9xKtu1rxD/hJkG4Ef0TxY1B/q5RcnDGtvPr5dzd2EEUyijy3e9NxhLoHzZ6du7n1Szfzg/u+z3NPP8u2TVvpPt5NggSBFgFPCcQdylQrwgYTGlqa8hqam85v2N70tYaWzY+s277xnTVr1hhoJKNMf27mI8AOkuMA8AKC+4VSnzdgVofTzGxoaape29J03dqWTf+2bsfmdevfbTrEEElGmcbGxrAU6hbs6UbwRxQ/BvW3QnCe8sqchpamioaWpksbmpvuWrt98zMvtzTt3LJlSwgbJKPQi82bG4E1nFkQaAaeVELcrky1Qik5vqGlKa+huen8hu1NX2to2fzI2uamt9Zt3NhDEkhGqbBy3Qy8w8f2Ay8guF/BNQbM6nCamQ0tTXMbWpq+uK5507+v27F53brtG9tIIckotX77W50NLU2LlZLjlVfmNLQ0TWpoabq0obnprnUtTb98uaVp55YtW0KMsP8BGEm7lDWRzr8AAAAASUVORK5CYII=</image>
    <image id="10">iVBORw0KGgoAAAANSUhEUgAAAOUAAADmCAYAAAAqXUK4AAAABHNCSVQICAgIfAhkiAAAIABJREFUeAHtwQdglFWisOH3nAwBEhJ6EQuwNKVkEpIJRUWwQRJAFBELllUURbGgKKgoCopiwQVUioCrokixAJmABbEtpkEmgEpVFymKpE+f+c7Pvav/zX5MIAkJJHCeR6KdMpI6dKibHJeYkGK1XZUUm3B/UoztrgFdezdBq1UkWq02GWRybMJlyVbbQhHZ+ACGylSwQigxQwheC7MENw7o2rsJWq0h0WqtpBjb4EyrLRclPgH+DjTiCKqNpU7gWrRaQ6LVOindL2icZLW9JwQrFXTlGJQSBlqtIdFqlWRrYiclvd8JuJZyMpTxBVqtIdFqjYExCZ1BfQV0ovy2rcnN2oZWa0i0WiG5q62VFOIzoCUhxMRb6d23D2YC8SnlJ1J69DovOTbhspTYxOFJVtuIlFhbnyHderZEO2EkWo03fPjwMCzqXeAsTBpENeCRqY8y7dXpRDeOxszA2MZRTAaZEpMwJNma8GGy1fa7Cga/R4lPlFJLBSxRim8DYcaBZKstNzk2YfyArr2boFUriVbjlez4aSyI/pi0bN2KlxfMpO+lF/E/igqKOYKQvxKaSI613ZJhtf2ohPgYxFCgGWXrjhLTwyyB7AFdezdBqzYSrUZL7mprJZR4CpPGTRszbfbznHnOmfylXv16HEGpuphcHtOnRbLVthLFIqAjFdPWUidwLVq1kWg1W5gYB0RTipSSR6Y+SsvWrSitfkQ9zKQQHSglpXvPeIvw5wKD0GokiVZjJfXsGY1Qd2CSfNUgusfFYNa+c0fMFOpK/pQU17OLksYaoCVliIiMoHsPK0JKyrA74LcsQas2Eq3Gkl51JdCQUurVr8fI228klDhbHEdQxCdbE24cHJPYDsP4FGiGiRCCnn17M+3V6bz/6Qr6XNQHZRiEsAMZuHjt1g15aNVGotVYSqlhmFyacjlRDaMJpWXrVpzXvQtHEnODGKkCWmPSpFlTpvzjWZ6YPpmYeCtup4v3Fr5LCHuDFuMi+6ZNv6BVK4lWI8XHx9cBLsWk/8CLOZqb77qFEOojxHmYnN32bGa9/RpxiT34y+oVqygqLMQkqIQasTY7ez9atZNoNVKLgOgG1KeURk0a0blLZ46mew8rlyRfyrG0PKMlz8x6nkaNG/EXpRSfrFrLEQSL0nKyvkU7ISRazSREAiadu52HkJJjGTvhPrrEdKUsYWFhTHjmMZo2b0ppW3O2cGDvfkwCypBPoZ0wEq1GEtAOk/adOlAedcLDefqVZ+h90fmEknRlCp26dMZsY3o2IaxJy03/Fe2EkWg1kjJojUmz5s0or/oR9XnsuUnc+eAYGkQ14C8tWrVk5O03EoojK4cQPkA7oSRajSQRzTFp0qwJFSGEYPDwK3hj+SLGjB/LmPFjmfnWq0Q1jMZMGQa7d+ziCDKwDu2Ekmgn3fDevesPiYtrndKj13lJMT17pVgTByiMszCx1LFQGVENo0kZNoiUYYOIio4ilN/2/4bP66M0pThk37TpF7QTSqJVu6SYnmelWHv2T4m13ZEca3s2OTbhn8lW2ycpVtuWZKstz+kKuAKGZa8KBr8XwtigUGsQIgYTIQTV5bf9v2EmBNvQTjiJVmWSYnqelRKbmJISm/hYstW2NDk2wZFstTmFMPYojHVKMRfFRJS4CbhMQVegMeXk9XipLi6nEzMFv6GdcBKtUpJ69oxOjrENTLHank6OsX2abLUdFMLYo5RarZSaCgxHiRgggipSWFBIdXE5XYRwSXJswrtJVtuDKbG2Pv369bOgVTuJVi6Xxsc3TI5JGJZiTZyVbLXlCI+RhyBNwSQElwLNqGZFhUVUF7fLjZmAaJS4TsCLSvFtZL4rP8lqW5NstU1IiunZq1+/fha0KifRQpoMMqV7z/ikmIRHk622r8ID8g+EWK5Q9wBWIIwqEhYWRqMmjTirzVl06tKZuMQetO/cHrOtmzaz/O2lfPDuclYu/ZjUD1azculHrF6xirSP7KSuWM3H73/Iyvc/YsU7y1j5/kesWLycNR/Z+XT1Wr5Z9zXpX20gJ3MT3+duZeePO/j15z0c2Luf/EN5HItCNRAwAJgmhLEhIt/5R7LV9n6yNeHGwfHxzdCqhET7/yaDTO5u65tkTZiZbrXtUdLIEkI8A1wIWKikyAaRdDy3Exdd3o/rbhvJvRMfYPJLU5j51qu8k7qEj79JZbH9fea+v4AZC2cydeY0npn1PC1ateQvLVq1ZNyT47n6xmu46vqrGXLNFaRcNYgh1wxl0LDBJA1NJmXYIK4YcSVDRgxl2MjhDBkxlKuuu4rEC3rS5m9tCQuT/Lb/NzalZ/Pxkg955ZmXGHvzXdw27BaWLHqPSmgIXAPirWBAHkixJn6dFJv48MDYXm3RKk2iiYHW+AuSrbbZGVbbr0i+FIixAlpTQeF1w+l0XicGDk1mzPh7mD73Jd5d8z5LP/uAV96cxcNPT2Tk7Tcy4IqB2M5PpH2nDjRu2hghBGZR0VHMfOtVxowfy5jxY5n51qtERUdRUUJKmjRrSqcunel90fkMGTGUv98zionPPs7st+fwwRcrWbDiTSZMfYwGUVH8H0EFhSnUBUKp56UK7k622r5Jjk24OykurjlahUhOU0Pi4lonx9gmJlttP0rk18DdwBlUwJnnnMmlKZdz32PjeP29+az44mNmLJrF2An3kTJsMF2t3WjYqBGVFRUdRcqwQaQMG0RUdBTVQUhJqzPP4MJL+/LGikWMGT+WMePH8uaHb/P86y8y6r7R9Ol3AdENG1IBAjgfJWYLw7IvJSYxNcVqu6pfv34WtGOSnEYmg0yJSRiSbE1YHTAs/0bwLNCJcmp15hmkDBvEY89NYrH9feYtXcgDkx7k8sEDOKfdOUgpqc2ioqNIGTaIlGGDaH5Gc7rFdefK667isecm8e6a93n1nTmMfuAuel90PpENGlBOFiVUsoIV9fOdv6RYbU8Pjo8/B61MktPAkM7nRyXH2O7NiLVtV0J8DCIFCOMY6oSHk9DHxugH7mLe0oUsWPEmY8aPpU+/C2jUpBGnEyEEbTu0Y8iIoTz+/BO8t3Yp016dzpXXXUXrs8+kPAS0VjApGJC7k622lYNiE/qhHUFyCru8m+3sZGviy4F6vj0I/oGiPccQXrcOvfr24aHJD7PYvoSnXp7KkBFDOfOcM9H+T1hYGDHxVkbdN5r5yxYy9/0F3HTnLbRp35ZyCAMGG0p8kWxN/C7FartqMki0/yU5BQ2Ojz8n2ZrwuiWMnaAeABpyFEJK4hJ78NBTj7DYvpRJ05+k/8BLiGwQiVY+Z7U5ixG3XMdri+cy++05XH3jNTRv2YJjUz0VrMiw2n5IiUm8rV+/fhZOc5JTSHJcXJtka+KcYEDuAHEnEM5RtGzdihtGjWThB28ydeY0+g+4mIjICLTj065jO/5+920s+ugtnpn1HBdcfCEWi4Vj6KSEeiMi3/l9cmzi9ZNBcpqSnAKGxsY2Soq1vYBh2Q5qNBBOGYSU2PokMnXmNBYsX8T1o26kRauWaFVPCEGsLY6Jzz7Omx+/w0133kLLM1pyDB1RanGG1ZaTEpMwhNOQpBbr16+fJSXWdodP1flRKB4CwilDeN06XJx0Ka8tnsvkl6cQl9gDISXaidG4aWNG3HIdC1a8yRMvPMW53c7lGLorIT5OttrSk2Pie3IakdRSybEJl0XkOx1KMRdoSRkiGzTghlEjeXv1Eh58cjzntDsH7eQRUtLzwl689MY/eHb28/ToFY8QgqNIRMhvk60Jr195bmJTTgOSWiYpLq55stX2Nkp8AnShDA2iGjDy9htZ9NFbXD/qRhpENUCrWawJsUx55VleWTSL+N4JHEUYiDu9ddX25NiEuyeD5BQmqT1ESmzizQQtPwAjKUO9+vW4ftSNLProba67bSSRDSLRarYO53bk6RnP8PzrL9LV2o2jaIISszOstq8Gd48/l1OUpBZIiul5VnKM7ROl1JtC0JQQhJRcknwZ85Yu5IZRI4mIjECrXbrFdWf63JeY/PIUzm57NkdxflDKTckxton9+vWzcIqR1HApsYnDhTAcCC6lDF1ju/HKwpmMe+IhmjZvila72fokMvudOdx+/2giG0RShnoInq2f70xPiuvZhVOIpIYa0vn8qGSrbZFSainQhBCioqO5//FxPP/6i3Q4tyPaqcNisTD02quYt3Qhlw8egJCSUAT0EIaRmRJru4NThKQGSo61xQbq+zYBt1CG/gMuZs7787ls0ACEEGinpkZNGnHfY+N4/rUXOPOcMylDhFLMTbbalqd0v6AxtZykhkmKtd2A4lsU7QmhWYtmTHnlWR566hEaNW6EdnroGtuN2W/P4eqRwwkLC6MMw5Tw5iTHxPekFpPUEP369bMkx9peEYp3gAhCuODiC5n9zhx69IpHO/2E1w3n7/eM4qUFr3BOu3MISXAOQn6ZZE24lVpKUgNceW5i04gC5+co7iOE+pH1eWDSg0x89nGioqPQTm8dz+3EK4tmM3BoMmWoKxALkq222fHx8XWoZSQn2eCYxHbeuupbFH0J4W8d2zPrn69xacrlaNpf6tary9gJ9zHx2cdpENWAMtzdMig/Gxwf34xaRHISDY6J7xEU6l9AZ0LoP/ASXpw/gzPOao2mhXLBxRcy+53X6dSlMyEp+gYD8tvBMYntqCUkJ0mKNXFAUMj1QCtMLBYLox+4i4cmP0zdenXRtKNp3rIFz7/+EpemXE4ZOgWF+ldK957x1AKSkyApNnGoQq0EojBpENWAqbOmMWTEUDStvMLr1uGBSQ9y54NjsFgshNAKqdanWBMHUMNJTrAUq+0qodRSIByT5i1b8MK8GXSPi0HTKmPw8CuYOmsaUdFRmClUA4VaOciaeCU1mOQESopJuFrBEqAOJm3at+XF+TM4p905aNrx6B4XwwvzZtCiVUtCCDdQy5JibTdQQ0lOkJTYxOFCiPeAOpjExFt5cd4MmrVohqZVhbPbns1Lb8ygXce/EUKYULyZEpNwLTWQ5ARIikm8WCn1NmDBJNYWx+SXphARGYGmVaUmzZoyfc5LdO9hJQSLEuKdlJiEa6lhJNUsuXt8dyHUCqAuJj169uDJF5+mbr26aFp1iIiM4OkZU4lL7EEIYUqItwbGJiRTg0iq0eCYxHZI+QnQCJMeveKZNP0pwuuGo2nVKbxuOE+++BQ9+/YmhDpSieUDrfEXUENIqklK9wsaB4VaC7TCpFtcdyY9/xThdcPRtBOhTng4E6c+SuIFPQmhvkR+nBKT0I0aQFINhg8fHmZI73tAR0zadmjHE9MnE163Dpp2ItUJD+fRZx/HmhBLCE2UEGkD4uPP4CSTVIOSHT8/J2AAJs1aNGPyS1OIjGqApp0MdcLDmfT8ZDqe24kQzgoLylWD4+MjOIkkVSw5JuE6oXgQkwZRDXhm5nM0b9kcTTuZ6kfW56lXpnBWm7M4giI+6JfzAcFJIqlCyd3juyPEG4CgFCklj0x5lLPano2m1QQNGzViyj+epXHTxhxBcH1STMJEThJJFUnq0KEuYeIdIAKTW+6+lR694tG0mqRFq5ZMfmkK4XXDMRNCTEmOTbiMk0BSRURk4+koEYPJ+f0v4Krrr0bTaqIO53Zk3BPjEUJgIlHinSFxca05wSRVIDnGNhAYi0mb9m158MmHEUKgaTXVhZf0ZfhNIwihRcAIe2f48OFhnECS45QUF9ccwSJAUEp43To8/NQE6tari6bVdDeNvpm4xB4cSfR37vhlEieQ5DgJw/Iy0AqTv48ZRdsO7dC02kBIyUNPPUKTZk05glKTBlrjL+AEkRyHFGvP/sANmPTo2YPB11yBptUmjRo34uEpE5BSYiIl8o3hvXvX5wSQVNLw3r3rK2HMBwSlREVHM+6JhxFCoGm1Tfe4GK6/7QZC6FziDjzNCSCppBJX4EkU7TG57d5RNG7aGE2rra655To6demMmVA8kBJr60M1k1TCwJiEzgLGYRITb+XSlMvRtNosLCyMcU+MJ7xuHUzCUMyLj4+vQzWSVIJEPg/UoZQ64eHcPX4sQgg0rbY7u+3ZjLzjZswUdG0ZCBtLNZJUUEpM4oUIdQUmI265lrPano2mnSquvG4Y53Y7lyOpyUPi4lpTTSQVI5RQz2HStHlTrrr+ajTtVCKlZOyE+wkLC8MkKhC0vEA1kVRAstU2HOiDyc133UrdenXRtFNN2w7tSLoyhSMIrkuJtfWhGkjKTwCTMGnX8W9cPPBiNO1UdfNdf6dJ0yaYCKV4jmogKadB1sShQDdMRt17B0JKNO1UFREZwY133kIIFw6MTUimiknKyVDqUUxi4q3E2uLQtFPdpSmX0aZ9W8ykEs9OBkkVkpRDijVxAIIETEbcch2adjqQUnLz6FsIwZoZk3ANVUhSDkqpiZh07nousbY4NO100bNvb87r3gUzJcQEQFBFJMcwsFvPGAQXYTLi5mvRtNPNLWNuJQRrUveEgVQRyTGEWYw7MWnTvi2JF/ZC00433eK60zW2G2ZCiEeoIpKjGNL5/CiluAGTQcOGIIRA005Hw28cwREEFw2KS+xNFZAcRaCe/wYgmlLqR9an34D+aNrpynZ+Iu07dcAsaKh7qQKSo1J3YnLxwEuJiIxA005nV94wDDMBV10e06cFx0lShoHdesYAVkySr0xB0053fS+9iCbNmmISbhH+WzlOkjKEWdQITM7tdh5tO7RD0053YWFhXDbockK4YzJIjoMkNKFQIzDpN6A/mqb9x8ChSUgpMWmXaU28jOMgCSE5Jj4RRXtKkVJy4SUXoWnaf7Ro1ZL43gmYKWFcz3GQhCLCRmBiTYilUZNGaJr2fwZckcQRlBg6vHfv+lSSJCR1BSb9BvRH07T/ZuttIyo6CpNop9OfTCVJTAZ3jz8X+BulWCwWevftg6Zp/81Spw69+vbhCEJcRyVJTAJhYiAm53XvQmRUAzRNO9JFl/cjhOThvXvXpxIkJkKRhEl87wQ0TQvNmhBLo8aNMKnvcgcvphIkpQzv3bs+iAsxSehtQ9O00KSUJPRJxEwplUQlSEpxOgMXAfUppUmzprTt0A5N08pmOz+REFKoBElpgvMxie+VgBACTdPKFmeLw2KxYNI2Ka5nFypI8l/U+Zh0je2KpmlHFxnVgPO6d8FMqGB/Kkjyp379+lkE0obJed26oGnascX17MERlLiQCpL8KSqvOEahGlBKVHQ0Z7Y5C03Tjq2rtRshXEAFSf4UEKIPJufFnIcQAk3Tjq1z187UCQ/H5MyBsb3aUgGSPwlED0zO7XYemqaVT53wcDqe2xEzqQIXUgGS/9MVkw6dO6JpWvl1sXbFTCnRgwqQ/IcAzsOkTfu2aJpWfh3P64SZEMRQAZLDBsb2agNEUUpEZARNmzdF07Tya9u+HWZKYaUCJIeFYXTF5Jx2bRBCoGla+bU+uzV169WlNCFoOsja+0zKSXKYAV0xadO+DZqmVYyUkjbt2mBmqEB3yknyP5Rqj8k57dqgaVrFtWnfDjMhREfKSXKYgHMwadm6FZqmVVyrM1thpjDaUk6S/zgHkxYtm6NpWsW1bN0KM4VoRzlJ/uNsTJq3aoGmaRXXqnUrzAT8jXKSQ2NjGwFRlFK3Xl2ioqPRNK3iWrZuRQhtKSfpCdQ9B5PmLZsjhEDTtIpr3KQxljp1MGk4vHfv+pSDDKtjtMCkafNmaJpWOUIIoqOjMCtxGk0pB4kSjTGJio5C07TKi2oUjZmQRjPKQYJqjElkVCSaplVedMOGmAlBM8pBKlRDTCIjI9E0rfIaNorGzDBoSjlIgWyESWRUAzRNq7yIyAiOpCIpBwmqMSaRDSLRNK3yLHUsmAlkOOUglRINMImIjEDTtMqrEx7OEZSqSzlIlArDJMxiQdO0yqtjsWCmpKhLOUgEFkzCwsLQNK3yLHXqcCR1PuUgAQsmYWESTdMqr0mzJpgJxZCkmMSbOAapBBZMpJRomlZ5fS/rR6MmjTATQv3j8m62szkKKZQKwyQszIKmaZUXFR3FPRPuI4RGYRZmcxQSRBgmUko0TTs+vfv24ZLkyzATiiEpsbY+lEGihBcTv9+HpmnHb/S4u2jesjlmyuBZyiARyoOJz+tD07TjF9kgkpvuvIUjCC5Ksva8nBAk4MLE6/WiaVrV6D/gYtq0b4uZwHiKEKQQeDDxef1omlY1hJTcNPpmQuiVZE2Iw0QqpdyYeL1eNE2rOr369qHjuZ0wE4jbMJFK4cbE5/WiaVrVSroyhRBuGN67d31KkYALE4/bg6ZpVavvZRdRP7I+Jo1KnMHhlCKlkMWYuF1uNE2rWvUj6tP30oswE8K4klIkgiJMXE4XmqZVvcsGDeBI4uL4+Pg6/EmiVDEmbqcLTdOqXueu5xIVHY1JdEuf7M2fJJIiTNxuN5qmVT0pJbG2WMxEmBjAn6QwVBEmzmInmqZVj/jeCZgppS7lT1IZ4g9MCvLz0TStesQlxhNCzPDhw8M4TEY0sOzHJD+vAKUUmqZVvWYtmtGocSNM6hVv+6kDh8llGza4gSJKCfj9FBcVoWla9WjTvi1mArpzmOQ/9mOS/0c+mqZVj7Yd2mEmpOzGYZL/oTiASd6hPDRNqx5t2rXlCEp14TDJ/5BqHya/7/8dTdOqxxlnncERBC05THKYQP6EyYF9+9E0rXpEN4zmCIpmHCY5zFDGLkz27dmLpmnVI7pxQ0JoxmGSw4QhdmKy/9f9aJpWPaIbRiOEwKTpZJCSw4Lhxg5M9u3di6Zp1cNisRARGYFJWGb3CxpKDlubnX0AcFKK2+nm0MFDaJpWPYQQhCL5D4XiB0x279iFpmnVwzAMzIwIf1DyF0kOJru370LTtOoRDAYxswQCAcmflFIOTHZt24mmadXDMBRm9TyegOQvgk2Y7Nq2E6UUmqZVLaUUwUCAI3TpEpT8qY67bi5gUMpvB34n//eDaJpWtYoKCzEMA5OCZcuWBSV/Wrnt22JgB6Uow+B7x2YCPh+aplWdvIP5hLCPwyT/7V+YbPt+O96SYgwjiKZpVePQwT84gmIfh0lKUahvMPlxyzaUUniLi0EpNE07fnl/5HEEqfZxmKSUMBH2NSY7t+/C7/cTDATwud1omnb8Dv5+EDOlxH4Ok5SyOid9B3CAUnw+H7u27eZ/+Nwugn4fmqYdn5+27+IIgl0cJjnS15jkbHTwF09xMUopNE2rvN07dmGmIIfDJGZKfIJJTpaDvyil8JYUo2la5ZQUl/D7gd8xCXgKIjdzmMQkWCeYCihK+Xn3L+Tn5fOXgM+Hz+VC07SK27VtJ0opTH5Y//N6D4dJTNZmZ+8HHJSilCIny0FpPreLgNeLpmkVs+OH7RxJ5PAnSSiCNEwy0zdi5nEWEwwE0DSt/DamZ3MEpbL5kyQEhUrFJDc7F5fTyX9R4CkqRBkGmqYdm9vlZqtjK2YqTH7KnyQh9MzJ2gDspRS/30/Gv7IwU0rhLipEKYWmaUeXm5VDwO/H5Ne0Tenf8ydJCJPBALEUk3999R2hGMEg3pJiNE07uuz0bMwU2ClFUgalxFJMtji2UFRYRCgBnw9vSQmapoWmlCLz2wzMhFKfUIqkDGm56enAT5QSDBp8+fk3lMXv9eB1OdE07UibN+by+4HfMAn46qjPKEVSNoVgCSafr/kcpRRl8bvdeJ1ONE37b5+lfoKZUOKTz7KzCylFchQiyBuAQSn79x7ghy0/cDR+jxuf24Wmaf/hdrn51/pvMTMwFmEiOYrUzZm7UazD5LM16zgWn8uF3+NG0zT4+vOvcLvcmOThKliFieQYFGouJunfZJKfl8+xeJ1O/B4Pmna6W/txGmYC8W7azp1eTCTH8Hsd9TGwn1ICgQD2j9dQHl5nCT63C007XW3e6ODHLT9wBEO8SQiSY8jOzvYrmI/JZ/Z1uFwuysPncuF1OdG009HSt97HTMHG1M3p2YQgKYd6XjETcFKKy+XiM/s6ysvvduMpKQal0LTTxa7tO9mUvhEzKcRzlEFSDh/+mHEIxT8xsX+8Bp/PR3kFvF7cxcUopdC008GShe+hlMJkmy0nYwVlkJSTMoyXgSCl5Ofls3bVp1RE0O/DU1SIUgaadir7acduNnz1L8wUavpkMCiDpJzStmTvApZj8tGylbhdbioiGAjgLizECATQtFPV3JdfRxkGJnsaBNzvcBSSCggzjMlAkFJKiktY9aGdijKCQVxFBQS8HjTtVPPVZ1+yeVMuZgLxwrKtW30chaQCVm3O/lEg/olJ6kd2CvMLqTAFnpISvM4SQKFppwKP28PCWfMJYVtEwDmXY5BUkCDsCcBNKR6Xh8WL3qOy/B4P7qIilDLQtNpu2Vvvc/C3g5gpQz2wbOtWH8cgqaDVjg17lWIuJl+t+4Zt32+nsoJ+P+6CQoxgAE2rrf7907/54N1lmCnByrTNWWmUg6QSjKBlCvAHpSileOPVhQSDBpVlGEFchYX4XC40rbYJBALMePoFfF4/Jj6hxHjKSVIJa7duyBOCxzD59897WLv6E46LUvjcLtyFBRjBIJpWW7w95022/7AdMyHEi3ZHxnbKSVJJtpzMN4AMTJb8cykH9h3geAUDAdyFBfi9HjStptuas4UP3l3BEZT6IaJ+2FQqQFJJk8FAirsBg1K8Xi+zX5qDYRgcL6UU3pIS3MVFKMNA02oiZ3EJL06ejmEYmPgNKW5etmGDmwqQHAf7powsFHMw2fHjDuwfr6WqBH0+XAX5BLxeNK0mMQyDFyY/z+8HfsNMCfH4mpzMTCpIcpwCeB8GdmPy/ltL+eWnPVQVpRSekmLchYUYgQCaVhMsmDmfzG8zMFOwvmdOxotUguQ4fZKb61RC3QQEKcXn8/Hys6/gdrmpSsGAH1dhIV5nCUopNO1k+WTVWj5a8gEhFAgZuGUyGFSCpAqk5WR9i2A2Jgf2HWD+qwuoegq/x4OrII+A14OmnWgWF2A+AAAP7klEQVQ5mZt49fmZhGAoxU32TZt+oZIkVSSyvmUiQuVi8u36DXxq/5zqoAyFp6QEd2EhwUAATTsR9vy8h2mPTiUQCGCm4OG03MxVHAdJFVm2YYNbEnY1UITJm3P+yRbH91SXYMCPu7AAd1EhRsCPplWXfXv28ug9j1BSXEIIi9IcmS9xnCRVaHVO+g7gdkwCwSAzpr3C/r0HqE5Bvx9XYSGe4mKMQBBNq0r79uxlwpjx5P1xiBC+jgy47qQKSKqY3ZG5VAhex6Sk2Mn0p1/EWeKkugV8XlyF+XiKizCCQTTteO3bs5cJY8Zz6OAhQtgRDFiGLtu61UcVkFSDCL/rfhRfYrLv1/1Mn/ISXq+XEyHg8+EqyMdTXETQ70fTKmPfr3uZMGY8hw4e4giKfwuDgWu3bsijikiqwbKtW311fWKYQOzE5Mct25jx7D8IBAKcKAGfD3dRIe7CAgI+LyiFppXHru07eeTO8Rw6eIgQ9ghF/9TNmbupQpJq8uGPGYeCyhgE5GOyKcvBK8/NIhg0OJGCgQCe4mKcBXn4XC6UMtC0smRvyGLCXePJ++MQIexRQaN/6ubM3VQxSTVak5u1TSlxNeDFJHNDFnNemYdhGJxoylD43C5c+fl4S4oJBvxoWmkfL/mQyQ9OwuV0EcKvKmj0T9uSvYtqIKlmabkZ65QQ1wIBTL5a9zX/eH42gUCAk0Ephd/rxV1YiDM/D5/LiREMop2+DMPg9RdfZd4rczAMgxB+DYYF+6dtyd5FNZGcAGk5GR+BuhUwMPnum3RenDoDn8/PyaQMA5/bjasgH3dRIX6vB6UU2umjsKCAJ8c9zurlKylDjsTSa+3GjTupRpITxO7IelsIxgIKk02ZOTz35HRcTic1QdDvx1tSgjP/EJ7iIgJeD0oZaKeuzRsd3DNyDBu/y6YMq10B14WrHRv2Us0kJ1BqTuZroO4CDEy25n7PxPuf4MC+A9QYCgI+H56SEpx5ebgKCvC5XBjBINqpwTAMFr/xDo/eM4G8Pw4RioJ5rsaRV67furWEE0BygtkdWXMR4kYggMmBfQd4bNyT/LhlGzWREQzgc7twFeTjKszH53IR9PtBKbTapyCvgCfuf4x333gbwzAIIYjivjRH5uj169cHOEEkJ4E9J+NdIcT1gA+TkuISnpk0jS8/+4qazAgE8blduIsKKcnLw1VQgM/lJOj3g0KrwZRSfG7/jDuvvZ1NGRspw0GBSLHnZs7kBJOcJKk5GcsQahBQiInP5+e1GXOZM3M+Pp+fmk9hBAP43G7cRYWU5P+Bu6gIn9tF0O9HKYVWM+z/dR+P3zuRl59+geKiIkJTX1hkIDbVkbGWk0ByEtlzsj4NwvnAz4Twxdr1THrwSX7b/xu1ioKg34fP5cJdVIgz7xCugnw8xcX4PG6Cfj9KGWjVTIERDBLw+fA4S1iycDF333AnOZmbKENQwJORndpdtnLTpn2cJJKTbK0jc6slKHuBSCeEn3f/wsP3PsoXa9dTmxnBIAGfF5/TibuoEGdeHq78fDzFxfhcLgJeL0bAjzIUWvkpwyAYCBDwefG5XXhLinEXFeLMz6Mk7w9cBfk40rN48PZxvD3vLbxeL2XYi8HFqY7Mp5ctWxbkJJLUACu3pP8WGRHWH3iTEDwuD3Nmzmf60y9RkF/AqcIwggR8XnxuF56SYlyFhTjzD+HMO4S7qBBvSTE+j5uAz4sRCKCU4nSiDINgIEDA58PvduN1OvEUF+MuLMSZn0dJ3iGc+Xm4CwvwFBfjc7nwe70E/X6UYbDv1/28OHUGT4x/ip93/0JZBCwOsxix9s2ZX1EDSGqIZRs2uO2OzL8LJUYBbkLITt/IQ2Mm8M2X/+JUppQi6Pfj93rxOZ14iotxFRbgzDtESd4hnPl5uAsL8BQX4XU58bndBLxegn4/RsCPEQyilAFKUSMohVIGRjCIEQwQ9PkJeL34PW58LhdeZwme4mLchYW4CvJx5uVRcugPnPl5uAsL8BQX4XU58XvcBHxeggE/yjBAKUIpzC9kwWuLeGjMw2RuyOIofkaRlOrIHLkqO/sPaghJDZOam7EAQR8EuwihuKiYWdNfZepj09i/9wCnHaVQhkEwECDg8+F3u/G5nHhKinEXFeIqLMRVkI8zL4+SvEOU5P2BMz8PV0E+7sIC3MWFeIqL8BQX4Skpxusswesswet04nM58bmc+FwufG43Prcbn9uFz+XE53LicznxuZx4nSV4nSV4nSV4nSV4SorxFBfjLirEVViAqyAfZ34ezrxDlBz6g5K8Qzjz8nAV5OMqKMBdXIinpBiv04nP7cLv8RDweQkG/BjBIEoZVIbL6WTFux9w7x3j+CT1M4JBgzIEQb0cUN5u9tzMNdQwkhrInpOZo+rKHgKxkDJsztnC+LsnsHTxCnw+H1oZFCjDwAgGCQYCBH1+Aj4fAZ+PgNeL3+PB7/Hg97jxud343G58bhc+lxOfy4nP5cLnduNzu/G53fjcbvweD36PB7/Hg9/jIeD1EvB5Cfr9GIEARjCIMgyUUpwI+fkFvLPwPcbcch9LF6/A4/JQFgUbhSF72h1ZD36Sm+ukBpLUUGnp6UWpjozbUCQp2EcIfr+fFe9+wH2jxvH5mnUYhoF2+jh44CBvzn2Le299gFUrVuN2uTmKvUIwukGntompm9OzqcEkNZw9N3MNMhArhFhOGfIO5TNv1gIevudRNmbloJ26lFJscXzPjGkzuff2caStXIvP5+MoCoGJkRGWjqk5mfOWLVsWpIaT1AJpmzYdTM3JGK6UuATYRhn2/LKH5598gQn3PsZ336SjlEI7NbicTj5fs47xd09kyqPP8N036RiGwVH4FcyzBGVnuyPzuWUbNripJSS1SFpuxrrICEscMBXwUoafdv3MjGkzeWTso2z4+juUYaDVPsow+H7z98x+4TXuuOFu5s1awJ5f9nAMLoGYjQx0THNkjl65Jf03ahlJLbNswwa33ZE5SQrZXQixHFCU4Zef/s0rz81i7O3jWLUilZJiJ1rNppRix487+ee8t7nr5nt5asIzfL3+W/x+P8eQr5R6RslA21RHxlj7pk2/UEtJaqnVOek7UnMyhisl+wBfcxQHDxzknYXvMubmscydOZ+fdv6EVnMopdi94ycWL1rC2Nvu5/EHn8T+8Rry8/I5FgX7EOphiye8TVpu1uNpmzYdpJaT1HJpuenf2R2ZfZViCIJsjsLr9bJu7Xom3Pc4D42ZwKoVqeTnF6CdeG6Xm+++SWfOP+Zz1433MPH+x1m5fBUHf/uDcjCAT1Hq6t8tRlt7TtYLK7d9W8wpQnKKSMvNXGXPyUxAkSQQ33AMe37ZwzsL32XMTWN57snpfLF2PUWFRWjVIxg02LV9FyuXr+bpic8w6trRzJg2ky8+WU9+fgHl9Duo6SpodLI7Mi+352atyM7O9nOKkZxi7LmZa1IdGRcqST9gNWBwFIZhsCnLwZyZ8xk98m4mPzKF1I/sHNh/AK3yfD4/P2z5kRXvfcizk57j1hG38+gDT7B40Xtszf2eQDBIOXmVYCUwIjLgOtvuyHokbUv2Lk5hklNU2qbML+2OzMHCoKOAl4B8jsEwDH7Y8iNvzV/MfaMe5J7b7mfezDf47pt0SopK0EILBIP8vPsXvli7ngWvLeKxcU9y6zW3M/mRKSx9ZzmOjZvxuD1UQEDBWgR/Dxf+Vmk5mVfYHZlLl23d6uM0IDnFpW7O3J3qyHwozGKcJZQYJRDfAIpyOHjgIJ+v/YIZ02Yy6oa7eGjMBObOnM/6T79k7559KKU4nSilOPjbHzg25pL6kZ15sxbw2P2TuGXYbTwy9lHmzJzPJ6mfsXPbTvx+PxXkAdaAuCvMYpyR5sgcaM/JfPOjnJwCTjOS08Sq7GxXam7GglRHxoUqaHREiKeAnygnZRjs+WUP69au5/VX5jHuzvHcOmI0kx+ZwsLX3+TzNevY8eNOPG4PtVkgEODA/gNsztnCF2vX8/7by5j5wmwm3Pc4Nw+7jXtuvY9nJz3PW/MX8/madezcsRu/30/liF+E4HUQg8MsRlO7IzPJ7siYsyo7+w9OY5LTUNqW7F32nIzJdkdme6Vkb1DTgR1UkMvp5IctP7J29afMm7WAxx98kpuvvo07Ro5h0kNPMfvF11m6eAVffv41OdkO/v3zHgrzC1FKcSL5fD7y8wvYu2cf277fTuaGbD5J/ZRl737AG68u5IUpM5j00FPcddM9jLzy79w36kGmPjaNOTPn88GSj/h2/QZ+2vkTXq+X46EUh5RgJYgHg9DN7shom5qTOcbuyFi9Kjvbhfa/JKc3lZab/p3dkfWI3ZHZSSjVHZgEfAsEqKTC/EK2/7Cdr7/4hhXvfsBrL89h2hPTGX/3BO4YOYaRV9zMXTfdw4N3PczjDz7JM48/x4xpM5k7cz7zZi3gzblvsXjREhYvWsLiRUtYvGgJixctYfGiJSxetITFi5bw9hvvMG/WAubNWsArz81ixrSZTH1sGk9PfIaJ9z/OA6Mf4o6RYxg59BZuvPLv3DnybsbdOZ4nxj/Fi1NfZsFrb7J88Qo+tX9O1ndZbP9hO3mH8lGGQVVRsE/BEiG4WyjVPS03s3laTuYVdkfGy2sdmVvRQpJo/19qbtYWuyNzqt2ReYGqJ5sKpa4QiNko9QNVKBAMkncon1//vZcdP+4kd9NmvvsmnXVr1/P5mnWkrVzLyuWrWLl8FSuXr2Ll8lWsXL6KlctXsXL5KlYuX8XqD9P4fM06Pl+zjg1ff8d336SzOWcLW3O/Z/eOn9j3634K8wvx+/2cIAdApQqYglBDlZJnpzkyz0xzZF6XmpP5Wmpu1hZAoR2TRAspLT29KDU3a2WqI2OsPTerS12vaAZisFLqGWCdQJRweioAkS4QC5UQj4AYLLGcZXdknmF3ZA1KdWQ+Yc/J+jgtN/1XtEqRaOXy4Y8Zh+yOjNVpuVmP2x2Zl9gcGQ2DYcGOKHU1QjwFfCAQO4EAtZtSsA/4FsW7CKaBulMpcUnQYrS2OzIb2x0ZvVIdGbel5WRMtzsyVq92bNiLVmUkWqVMBmPtxo077blZK+w5GZPtjsxhqY6Mjq7GkfVV0OiAUJeDuhMlXhCwWMF6lPoBKOTE8wK/AdtBpAOrQC0QMEUg7hVCXCOU6CuF7KSc+fXTHJln2h2ZF9hzM2+w52Q+andkzU3LzVi3Njt7P1q1k2hVav369YG0Ldm77DlZn9odWXPtuRkPpzoyR6Y5Mvvbc7O62B2ZjSIjLBFhFqONUKq7EJyPIgkYIQSjhWC0EuoBgZggEBMEYoJATBCICQIxQSAmCMQEoRgvBKOFYLSCa4UQ1wjJZUqJS4QhE0RYWJegxWgdGWGJsDsy69kdma3sjszOdkdGL7sjc4jdkTUq1ZH5RKojY1ZqTsay1NyMr1fnpO9I27nTi3ZS/T8lIYJaTy6/DgAAAABJRU5ErkJggg==</image>
    <image id="11">iVBORw0KGgoAAAANSUhEUgAAAKoAAAAeCAYAAAC8LYXhAAAABHNCSVQICAgIfAhkiAAABMJJREFUeAHtwW9o3HcBx/H355ukWzsE6Z8oygYiPrEOHDKVthRzd1trcndt44rGbv2joqBdy9iTYQVhdAiDiV23wYY6U5XFbgtNfpdst9xdpGyd3YOBYnygIGwPtNoERSFjSe73MQ/yIJSs3drc+rv5fb0CUdRirla7XWn0O6k97KR+yqONFzzaeMFJ/ZST2sNO6ns8XO3mMgJR1CJOJjd6pHY/c53PYO6FcDvoZsSNiBtBN0O4HXSErs4hJ/Uf+vTkR1lB4Cp5uNrtkcZWJ/VDHq095ErtcSe1QY/Wn3dSrzqpVz1af95JbdBJ4zFXJo47qR/ySGOrx89uIvpAczKxDdJThFAEBa5IAn2JtenPXKlv4RKBd8m2fGbiVie1o05qz9HV9RsCx0H7UdiCw6ch3IK0HrQGtAZpPYRbgM24YytoP4HjNBdOO6k956RxxJXJz9gW0QeGRye+AuFB0FreM63DHHel0c8ygStwtXqTR+sHGZscoqPjUQi7IWzgmoUNwB7skySNIVdqB5wk64jampOJbSh8DySumoR92JX6FpYE3oEnJzs9NllkrvNXSAcw3bSK1I3DQbxuyGP1AT86fgNR2/H42U0Qvg8S10zCHPNwbQOLAivwyMRt/Df9NanvB32Y94v0IVJ9m0+sGfTYS58lai/NhUOgtawarWONDrEocAkntX2E8AhSN9dN+Ahpx49dqX2NqC24Wu0G72C1mS97/OymwDIenbgXwrdA4rqTcPiORxvfJcq++a5toMCqU6A5tzWwxEltH+roJ2vEXo/VB4iyzXyBVjFfDCzymYlbQd8gq1K+6Rcbm4kyLP04rSJ9LNgWQUdBgcxSB/M+altEGaX1tM7GwPjk51H4JJmnTzH+288R/T9yICVHu0jTAlE2mRlaxtMB0s20C7OZKJukv9Eq5u8BsZF2IW8iyij/jpbxqwHTPhxMlE3zC6+AU1adm3TecC4A07QNTxNlkvp3/BP0IqtO4+rdfjEAU7SLwB+JMkxPg2dZNZ5lPh1kUaDZbNA2FmpEmaVSzzTNhQfBKdfMpslD6i/MsCiw687XEH8h65z+mb47XyfKNO3ecR7pcbC5ajbSY9qdP8eSIMl0cgLcJLPcJOWEJBNlnoq5YcQPwLO8Z54FH1MxN8wygUXamZtC/ilZFfSUdhf+RNQ2VMyfYyHsw81hcJMrsoGXmPd+lQqvconAEhULQ5hnyRqnQ+rLnSZqO9rT82+V7zhJR9cApCeQz0P6Jvgt8FuQvonT85if0NH1VZVyP1J/YYYVBJZROfcEafok2Fx3TpGfULnwJFFbU+/2iyoVzqiYf0ClwgGV8r0q5XtVKhxQufCAyrkR9W6/yGUELqFdhSHQfcgXuF7kC6S+T8X8s0TRosAKVMr9npvCPQQ9Av4X7xv/h+Cn+OvbB7Wr8AeiaEngHainZ0F9PRWYvRt4GtJ/0CryBeyfw+yA+vLP6Ejv20TRMoErUKk0q1LuFMX8AF0cxh4GT3PNPI2bw3juMH25r6uc/6VKpVmiaAWBd0mStTM3pXL+pEr5vaC9NH0MexD8Mmk6BekbkM6A58BzkM5A+gZpOgV+GaW/oOljzKd3qZTfq/IdJ1XeOSXJRNFl/A+3rgXIlvPeugAAAABJRU5ErkJggg==</image>
    <image id="12">iVBORw0KGgoAAAANSUhEUgAAAHwAAAA7CAYAAAC5Q+5qAAAABHNCSVQICAgIfAhkiAAABchJREFUeAHtwXuomHUdB+Dn+07TTUHNbejyMlMyjbLMvGYX5y1FFEX/CLxgNQITseU1LDUEb0lZRiipJJGmISa2mcbIZbWS1HCEMnW0TZ1LU8NtutynAxs4525nbuf83rnn6WzShCQjkhye5Nok05LMTbIgyYIkc5M8lOTaJBOSjLCOOutBkkqyf5KLk/wqyYwk85IsSrIoybwkM5LckeTiJPsnKZtIslWSCzAbD2ASPotxGImRGIdDMQkP4l9Jzk+ylUHqvAdJdklyDeZiOq7AydgbY7EFtsBY7I1TcAWmY06Sq5Ps7H0qyUmYiSuxo7U3DldhZpITDUJnHSQZl+RWPI1vYUeDNw7n4ZkktyQZ530iyZZJfo67sIN1twN+neTWJFtaC51BSNIlmYQncTo2895thjPwZJJzk5SNWJIxmIpTrT+n4/dJRluDzlpKMhaTcS22tv5tjevw2yRjbYSSbIMpOND6dzAeTPJBq9FZC0l2x59wpA3vaExPsqeNSJItMBn72nD2wW+SfMAqdNYgyX6Yjt0NnfGYlmRfG4/rcZAN7xD80Cp0ViPJHrgP2xt6Y3B/ko/quSSnYKKh8/UkJ1uJziokGYMHMNbwGY3JScboqSTb40eG3k+SjLGCzkok6XAbxht+4/HLJCP005UYa+iNxuVW0Fm5C3CUdkzAJD2TZE+cYfh8LcleltNZQZI98B3tuTTJ7vrlUmxm+IzAty2n8243YEvtGYkf64kkH8JJht8pSXayTGc5SY7Akdp1dJIv6oezsLnhtzkmWqbzTpdo3/c0Lknhy9pxWpIyoLNMkkNxqPYdkuRgbTsIu2rHrjjAgM7bJuqPidp2vPYcb0BnQJJtcZL+OCXJtto1QXsOM6Cz1HEYqT9G4hgNSrIdPqU9n06yTWep4/TPcdq0LzrtGYFPdkk6HKl/jkrSac8+2rVPh72xjf7ZDh/Rnr2062Md9tdfB2jPLtq1c4eP669PaM9O2rVTh93013jtGa1dYzrspr92055R2jWqwxj9NVZ7ttSukR1G6a+tbDIoHUbpr620Z5F2Lexssr4t0K4FHRbor9e1Z752vdhhgf56XXvmaNecDi/qr3naM1u75nSYpb9mac8M7Xqiw7P6a5b2PK5dj3X4h/56XHsexVva8xYe7/BX/TVdY6rqFTymPY9U1Wsd/olX9c/LeEqbHtSeqQZ0VbUEU/TPlKqKNt2jPXcb0FnqXv1zr3b9BbO04xn8zYDOUvdhof5YiMkaVVXBL7TjtqqKAZ0BVfUK7tIfd1TVq9r2Eyw2/BbjJst03naj/rhR46rqOdxp+N1eVXMt01mmqv6Iadr3cFX9WT9chv8ZPotxueV03uly7btET1TVU7jZ8LmpqmZaTmc5VfUgfqddU6pqqn65GPMMvRdwiRV03u0sLNKehfiGnqmql3C2oXd2Vb1sBZ0VVNVMXKY9362qp/VQVd2Jnxo6N1TVXVais3JX437tmIzv67dz8LAN7yF80yp0VqKqluBUzDL8nsVpVbVEj1XVmzgWj9hwHsMJVfWmVeisQlXNx+GYZ/jMx5eq6t82AlX1Ko7Gw9a/aZhQVf+xGp3VqKqncQzmG3ov4qiqetJGpKpewgTcYv35GY6oqpetQWcNqurvOBAzDZ1Z+FxVPWojVFVvVNWZOBHPW3fP4YSq+mpVvWEtdNZCVT2DQzDZhncf9q+qJ23kqupu7IHzMMfam41J2KOq7jEInbVUVS/iWJyL/1r/XsM5OK6q5nufqKoFVXUtdsVhuAYPYS4WYiHm4A+4BodhfFVdV1ULDVJnEKoqVfUD7IlbsNh7txg3Y8+qur6q4n2oqpZU1dSqOr+qPl9VO1XVqKoaVVU7V9UXqur8qppaVUuso846qKrnq+pMfBhXYY7Bm40rsVtVfaWqXrDJBtd5D6pqTlVdiF3wGVyEOzADL2ARFuEFPIHbcSH2w65VdVFVzbXJkPk/NE8Udft5TWQAAAAASUVORK5CYII=</image>
    <image id="13">iVBORw0KGgoAAAANSUhEUgAAAG4AAAAsCAYAAACEy42cAAAABHNCSVQICAgIfAhkiAAAC1hJREFUeAHtwX1w1PWdwPH39/tLCHngIRGyIYFi0IDW9FQg0mwedn2iBf3nKBmabGK9aX0qPa20YdRBpZzKgDjHeIxnnfNmICTKBfnn1ANOgQ2bDbQY7RVUCAhKAmyAJIRkk+zD73O5a3CWNSG7CbaT4Oul+c5fRdnfzU8ssdrKHFZbtcNqO+Gw2rwOq83rsNpOOKy2aofVXvrwnDkJREjznW/VStClefZfmUk9XyjYBCwGpgPxQDwwHVgMUtEZl3TckVu4dCVoBqGJwkrQpXm2gtK8wpdLrYV7HFbbGYfV1uWw2rocVtsZR65ttyPXtrY4356/EjTXuOJ5d1uOWgt3ici/AKkMLhWlNjTk2j4ss1pTuQJNBOx2e0yJ1fZwg9X2uQg1Iuq3grIBFmAsMBawoLCjKNem7D1itX3msNoeKioqMrgGleTnz9A6UCcoG9FS2E1i68oKCzMZgGYQDqstJ8Mn9Qp+D2QRIQUzgTfGNDV/VJJ/5xyuIQ/m2NO0aexEkcnQzTADamfxvLst9ENzBSVW22OAC/gBQ3crpllbYrU9zDVgJWj/GKkQuIEIGYZBds5cFiwpYsGSIrJz5mIYBr1u1DrwdlFRkUEYzQBKrfaVCl4DxjBMCuIU/N6RZ3uOUa7BWvgkwj1EKDtnDi+/XcFT69fheHwpjseX8tT6dax9q4Jb5s4GhX1M49lywmj6UZJr/60gzxMlwzDIzpnLgiVFLFhSRHbOXAzD4GvC70rybE8ySpVZramgniVCcwryKF+3htT0dMJZMtJZ/spaZufngZLnygoLMwmhCVOSV7hQKVlDlLJz5vDy2xU8tX4djseX4nh8KU+tX8fatyq4Ze5sLlHCutJc+48ZhYTYfwImEIEJKck8suIZjJgYBmLExPDos88wPjk53vTr5wmhCVFaUDBFidoIaKIwpyCP8nVrSE1PJ5wlI53lr6xldn4efbQo2Vg8724Lo8hPf2i/XuDnRGj+4kUkJCUymISkROYvXgRKSkusd02njyaEBPUrwCSiMCElmUdWPIMRE8NAjJgYHn32GcYnJ9MnVRuBlxlFtDZ/BhhE6PY8K5G6PS+XXoaW4AP00fQpzS20AsVEaf7iRSQkJTKYhKRE5i9eRIjSsvw75zE6KI0qIwqWjAwilTZ1Kv9H4B8ARS9NH1E8xxDcnmclUrfn5RJCmWbwWUaB0jxbvsANfEtETP6fIrM4355HL02v0rw7Z4GazxBYMjKIVNrUqVxO3Veca7+JEU5E5hMlT1MTkfI0neISHZR76aXpJab5c0DxLRMxCWcoHmSEE9Q8olTvchOpj11uvqa5g16av1jMEHmamoiUp+kU4QQpYmRTCuYSpZ1bt+Ht6GAw3o4Odm7dxteEOwClHQUF30eRyRDVu9xE6mOXm37MKM27cxYj1AP5+VlAMlFqb23l9VUvEQwEGEgwEOD1VS/R3tZGiJSSeYU3ahVQBQzDzq3b8HZ0MBhvRwc7t26jPybBfEaoQCDmewxRfa2bNcuW42lsIpynsYk1T5ZTX+vmG7QxQ4tScxiG9tZWXl/1EsFAgIEEAwFeX/US7W1t9EehcxihlGYiw/DpR/WUF5ex+ollbH51A5tf3cDqJ5ZRXlzGp/Uf0x9FMEMrZCbDVF/rZs2y5XgamwjnaWxizZPl1Ne6GYiIZDFCKTGvY5hM0+TQgXq2b9nK9i1bOXSgHtM0GYhoNUELajpXwacf1VNeXMbqJ5ax+dUNbH51A6ufWEZ5cRmf1n/MlSi4nhFK0Mn8lSmRBA2kcJWYpsmhA/Vs37KV7Vu2cuhAPaZpEoEURihRpvA3oIEE/vYSGaEUqoUIKMAyPp7bpk3krlkWFmanszA7nbtmWbht2kTSxo1FERlRyqv5zjCpVgYxIT6Wwpmp3HF9CtOSE0mMi8HQCkMrEuNimJacSE7mdRRkpTJ+bCyDUaZc0ICXKCTFxTAzdRw/zJzEPTensTB7Cguzp3DPzWnkzphElmUcSXExRKmTEUpjtjCAyVPSeOCXD/HYrx9lSvoUBjMhPpaCrMmkjRvLFSkaNdBCBJLiYpiXOQn7LAuz0sYzeVwc8bEGhtYYWhMfazApKY6bLOOxz7IwL/M6EsfEEKEWRiilzUb6MXlKGi9tfJP5DgfZ9/+EH61YTWLKJAajlWL29BQmxMcyECX6C62QLxnErTfN4FfLHuOu4hKSUiYxGAWkjhuLfVYq01ISGIzACUaoTS5XA3CeMIX3LSA+MZFLYuMTyLTaiIShFT/ImIiiXy2b6/Yc06AOcwW33TyDX2/YQPb9P+GW+xbxoxWrSUyZRCS0Utw6NZnvpSRwJUrkCCOXgBwgzNgYTTgRIVLJCWOYmDCGbxD2A6IFDjCAcXGx/Pjv7yc2PoFLYuMTyLTaiJQCstMnkjQ2hoEopf7ASCZqP2GO1Trxd3m5xOft5Hidk2hYxo8lnCjZTy+tTXExgBstSSi+SUSIhqEVWZPHMRCtg7WMYErzAWF8F1rY8cLTHHz3HQ6++w47Xnwab8t5ohE/xiCcaP0hvXTFvprPgKOE0UqRPiGe424n/i4vl/i8nRyvcxKtKRPiUUoRTsGxTS7XEUawzbVOl4JjhBKhs+Uch97bxqH3tuFtOU/URBGm4S3Xnlp6af5iG2HiYzVaKTpbzrHjhac5+O47HHz3HXa8+DTelvNEy9CK+FiDcKKkmpFPRLGJEF3+IMPl9QW4nGwEhF6aXoYOvgkIA+hsOceh97Zx6L1teFvOcxWJBPh3RgERYyMQpI+nvZvhar7YTYigoc0K+mh6bXK5jiBsJ4TXb2KKcLUETaHLHyTMf1btr2lgFKhy7/pSwRv0afX6aOvyM1QtXh9tXh+XCGza5HJ9RR/NJVqtAoQ+IsKpC11cLacvdCEihBDgBUaRHsN8HmijlwD/09hK0DSJVtA0+XNjG8LXvGD8jhCaPpW1e/YpVBUhGpovEjSF4QqaJg3NF7mMqE2VbucfGUWq9+49C/ICfS50+fnoq1aCphCpoCkc+KqF9m4/lwiyqsq960tCaEIEg8ZvgGb6dHQHONh0AWHoBPjzqQt09AQI4dHKt5xRKMtd888C/00fT3s3rqNnudDlZzBtXX5cR8/S3N5DiN3+DMs6wmhCvLX/Qw+KBwGTPl+1dvKnk60ETSFaQVP408k2TrZ4CWGK6J9VuN3NjEIrwTTwlwJH6dPe7WdvQzN/OHGeky1eOnsCBE0haAqdPQFOtnjZf+IcroZm2rv9hGjwGeaS6urqIGE0YSprnf8F/CMhTrZ6cR5pprm9ByECIpy52I2zoZmTrZ1cRtRvqup272AUq3C7m4OmulfBMfoI4Gnv5pPGVnYd9vD+wVO8f/AUuw57+KSxleb2HoTLHBWMe6v37j1LPzT9qHQ7X0PxPCE6fQH2nzjH7s89HPa0c/ZiN13+AEHTJGiadPkDNF/s4fMz7ew60swfj5+nsyfA5WRFZd2e9VwD3t6354TCbxXYRdTkQ59hWqvcu75kAJoBVNY6Vwk8ItBDiE5fgCOei+w7fp4PPvPw/sHTvH/wNB985mH/8XM0NF+ksydAmG5R8otKd82LXEMq3O7mmW7nvcBSwMNgFGcEfpnlrplfvXfvWa5AcwVVbucb2jStwCcMXb2gcqtqa97kGrQSzEq38zWf+DJFSSnCfyAcB7yAF/gC1BZEHD7TN6PK7fzXlWAyCM0gNu/bW+/LSJ2rlHoIOEzkPhclv/BlpN5R5d7zCde46rq6rqramsrKOueSyjrnjEq3M7HS7UysdDtvqHTv+WllXU1VdV1dFxHSRKC6ujq4uXbPv2W5nd/H1PnAWmA3cBroBrqB0wK7FGqNEsnLcjtvqaqtebO6ujrId666/wW9uXmc7XcKCAAAAABJRU5ErkJggg==</image>
    <image id="14">iVBORw0KGgoAAAANSUhEUgAAAIIAAABBCAYAAAAdf3znAAAABHNCSVQICAgIfAhkiAAAD9dJREFUeAHtwX+c1HWdwPHX+zOz/JhFTzEgSRME+dHCzKyz31kEzc2MmBlASxdLLbs0z67+sNRSz4zO08781eNxXQ+ztDrKX5vlucwMIClGATuzw+6MrgRoqAckiqnJLrLMfN+31+0f3+93F+XHsjNLPJ+GoyparL7+2HgoOiUejNTHg5H6+eH60xZOnXMMA8xweMnC2trxidNnTY8F62fFgvWzEqfPmr6wtnY8R/UrEolUxUPR+fGQ9dN4yNog79pvgW5EzDrErLPV3lQc0f12PGRtiIesB+aF6+INDQ1+DpFhADU0NPhjweg58VDdXYlQdHU8ZL1VtP3btFR6XsReK2Kv1VLp+aLt3xYPWW/FQ9bv4qG6uxKh+o81NDT4+TvWUFMzKhasu3Fc0WwDbQa+AEwDhL4EmAb8o1FJBt7s3BYPWjc01NSM4iAZBsCCYHRiLGjdE3iz8zUR/S3I1xU9EziWffsH4CyQryv2U4E3O3fEQ9G754VnTeDvTCJkXRrwB/4kIrcCYzhwYxFuC/gDL8bD0Ys5CIZDMHeGdXIiZP2iJLpZhKuB4zl4o0G/ZrT0QjxkLYkF60/iCJeYeebx8WD0cYUlwBgO3VhUfxkLWb8+Pxw+jgNgOAgNDQ3+eMi6ye/jjwqXAD4Gjg+4VMT+YyxYd2NDQ4OfI1BsRmSSmj1rED2P/imwRuF2RC5RW+NqaxyRS0C/p8paQOmHwKe6bf+axEzrVPaT4QAtiEQ+HHizcxVwCxBgHwQ6BHkA9OsiskiQeYLME5FFINcAPwWeZ9+qReTW6je7np47wzqZI0ji9FnTxWfWANPoqwuVOzDFial8dk46n70+1Z55MP1sazr9bGs61Z55MJVv/Wa6kJ2NKU4UuAvowktkuhrWzAvWTWU/GA5AIhg9q1Q0bcAc+rcV5UYt2ZOT+eyMZD5zeSrfek+yPdOUzGeWJ/OZ5cn2TFMqn7k7lc9+MZXP1mjJniwiNwHb6IeiZ/oMbbFw3RyOALEZkUl2qbQSGEsfmjT4p6QKmW+k2tpe5n2k2tpeTuaz16qaqaKSoq9xRmTlgmB0Iu/DsJ9i4ej5KroCGE1fr4rKFTv89qmpQva76edyL7Kf0s/lXky2Z27d4bcnisoVwA48RDhBVJ5MBOsWMoQtnDrnGDHSLDAet5KKfi2Vb52/NL92GwcoXWjZmixkEiDXACXcTrJFmxtqakbxHgz7IR6uO09UfwWMoA+9V0eYqclC5v5cLreXg5TL5fYmC5n7u/32VIX76GukijwWD0XnM0QVR3Tfj8h03LoRvSDd3vp9DlEqn7lbYBGwFweFmoA/cD/vwfA+5oUiZ6LyEODD7R1UL0zlW7+cbmn5KwNkZS73djqf/SdVbQTewc0P+kgsXDeHISYRjl4GNOJWUtVLUu2t/80ASeazv1b4HGDjtigWjH6efTC8h7kzrJNFzePASNx2+NRuSBVaH+MwSRdafyW2+RiwA7eAqDw+d4Z1MkNEvMb6oKreTV83pQutv2KApfPZR0TkZjxE9J6FM+rH0Q/DPkQikSqf4RERTsDtNSPmrOZCbj2HWfLZlhzIR4HXcPuA38dDkUikiqHAz3eB0bgtTeWzt3OYJNszt4lKCrfRRV/pVvph2IdxRXOzCGfg9o7YJr60vWUzgySVz2zCSAJ4B7c5Y4vmJircgpmRacCluL1t8F8FKIePFqtKVwBv4SJfiNXWfwQPQz/ioegU4Dq8RK5KPtuSY5Cl2jKtInI5HgLXJ06fNZ0KZvt8twB+HFS5YWl+7TYOs+W53J8FuRk3H7b9LTwM/VD0R8BwHBT9j1R75kHKJNmeaUL5IW7DtFT6ARUqXlt7iqp+CrfNr1XZP2GQvOov3SvICzgIXDh3hnUyDgaP2My6mEADTsorJe2+gTLzVdnXAVtwOycervsEFUjV/1XAh4PAv+Zyub0Mklwutxfh33Dz+338Mw4GDzHm23iJfGVFodBJmTXncl2iejVeKoupMI2NjT5RPoeDwvZAsetRBllgb+dDwKu4XdbY2Oijl8FhXtD6OGg9DgqrUvnMUipEstD6BMLvcJsdq7XOpoLs2vjy2cA4HETkx00dHd0MsqaOjm7gJ7iduHvzlrPoZXAwwpV4GRZTYUTNYjykxJVUEGP0QryUBykT8fkexMO2pZFehl6x2toxwHm4rUu3ZZ+hwiTzLU8DWZyECxZEIh+gUqh8Arf2VD6ziTJJrl+3AcjjJHyCXoZeYlddAAzH7T4qlcp9uA23S+bTVIAFkciHFZ2Mg4ikKDOFZbidFq+tPYUehl6iLMCts6h7HqVCdZU6Hwa6cFBlARWgWDJn4VGy9SnKzjyFV8k3mx6GHnODwWoVPQcXfXJFodBJhVrV0bFLhZW4fXxBJBKg/MK4laqq7LWU2e7irjWAjYOKhOhh6FElI6PACFzkCSqc2NKM28hSt6mjzMQmjJPqpuZcrosyW9XRsQt4EQeBED0MPVTtWXjY4nuaClfyF1fh5dN6yk2YjJPIc1SOAm5T6GH4P0Idbq8va1/3EhVu+fr1L6ryBg6CiVJGi8EA43FQ+BMVQoUtuH0IEEMPgak4Ca0MDYrQioOqTqWMMjXWWGAYDgbZRoUQm624DZ8bnD3G8DdyCg6q+gJDhCgv4jaBMtJhZjQeiu6gQgi6A4/hume0idXWjlF0FC7yMkOF0ZdwO+ZT06InUCamyEj6kC4qRxceRSMjjZZ8o/EQ1e0MEYpsx2PvCBlNmZRMcSQeYvRdKoQaduMlBIwIAbwMXQwZ0omXaICjDohBCNBXF0OEYHfioarVlInP9u/GQ20ZQYUQm5F4KV2GowaU7Wc3HopWUzkCePht3W1QuugrwBChmGo8RKSTMpFu+y94iDKOCqHCiXgU/fYbRjCdeNkEGDK0Gi+VLsok2pF9DejGSfRDVAhBPoTbu+m2tp3G5y/9BQ8VGc8QIeh4PPbuNW9QJovBBrbjIhOpEAoTcNsOqGnO5XYKsgsXPYWhwpYJuL2zvGPtXygr3YRbkEohhHESNtLD0EPRl3AQ5DSGCtHJOIluodzU5HGbvCASCVBmDTU1o1Am4qTk6WH4fxtxizA0iKpEcFLZSJmp0TxuPts2symzkf5RswGDg6jm6WHoIUgWtzGJmdapVLj54frJIpyAg0ILZeb32avxUOUcys4+Bw8b3+/pYfgbyeBhG22gwpWwG/AQmyxl1pzLvQJsxkmJUWYiGsNtU7rQspUehh57dXcGeBcHUbOQyjcft93Vo/xZKoHyJG7hecG6qZRJrLb+I6gEcXuSXoYeKwqFTtDf4iR67txgsJoK1VBTM0qUc3Fb2bR27W4qgCKP4SEiF1MmRvUSPNTQRC9DLxF5Ardqnwy7iAo1sirwWSCAk8oTVIj6QmaVwnYcBK6KTZ48nEEWmzx5uKpejoPC9vq27Gp6GXoZn/1rYA8OgrmSCiU2V+L27vBufkOFWAy2qPwSt7EERl/EIJPq4y8GxuEgws8Xg00vQ6/mXG4n8DguWh+rtc6mwsSC0XMQ6nAQeOw3f8y8QQXxVZV+ABRxENHFjTU1wxgkjTU1wxD+Bbei2uaHOBgcVOU+vGwWU2HE6LfxUvkRFaY5l3sF+A1uEzurRn6JQdLpC3wZZRJOok3pQstWHAwO6ULmKWAdDgIN8VB0PhUiEaxbiPJR3P6QLGRWU4Fs1W8BRZxUbosF60/iMFtYWzseYTFuJTH+W/AweAiyGC/V/5wbDFZTZgsikYCKfB8PMSymQi0rtG4EluB2rEjpXkA4fKRUqvoxcBwOojyQXL9uAx4Gj2Q+sxz0aZyED/tl+O2UmV0ydwITcXsq2ZZdSQVTU/wm8DoukkiEozdymCRC1rdUNI6DKm/speom+mHol7kK2IPbV+Lh6MWUSSIcbVTly7h1i8/3VSpcuq3tdVW5Fg9V/U4sZF3EAIuHoxcrfBsPI1y9orDmNfph6Ecqn9kk8D28VO+N10brGGTzwpaF8gBeqrcl16/bwBCQLmT+C3gUN5/Akniw7gIGSCIcbUT154DBQeHhZD77C/bBsA+v+u1bgDW4HYOtyXgoOoVBkjh91nSjpBQdhYMgv+8aPepWhpCuYtflAh24VSHyaCJoXQsIB09i4eg3VPVhwI/bsyXdcwXvwbAPuVxub7HEZ4CduI0FXZ2YWR/hMJsXtiwtlZ4BPoDbTlvls6tWrSoyhKzq6NhlVBYAW3EzKtwRD1mpWLD+JA7Q3BnWybGQlRbV2wGDk/IKprhgRaHQyXswvIcVz2X/R0XPB3bjNlaN/XQiHG3kMImFrIt8Kk8BY3DrEuG8dKFlK0NQcyGzxVY9F9hBX/NE7E3xUPTuxEzrVN5HbEZkUixo3eP3sUngk/T1Z2PMuam2tpd5H4b3kW5v/QPIIqCI2zGq+mgiaN13fjh8HAPk/HD4uEQoer/Aw4qOwm2viCxKtmfXMIQtK7Ru9KmcATxPXyNBv6aGF+Iha20sbN2RCFmXxmbWxWIz62KJkHVpLGzdEQ9F14nPbBbhamAEfT1ni2/20vaWzewHw35I5TNLVfk0sBsPFb7UrVUbY2HrS401NcM4SI01NcMSYevKbq3apOgX6asL5NPJ9kySI0BzIbOl22/PBh6jfwLMEuVahSViJCVGUgpLRLkWtB4Q+tekI8ycZe3rXmI/GfZTupBtFuFcVd6gr7Gi3LfLH9gSD1k3xUPRKeyneCg6JRGybu70B15S5UfAGPraaYycm8pnlnIEWZnLvZ3KZy9E9WJgB4duh8JnUvnsonRLy185AIYDkGzPrgETBlbTD4HxwC2gG+Mha0MsaP0sFrKuiYWsixKh6CcToegnYyHroljIuiYWtH4WD1kbQDcqfAc4kf4oz6ia2qVtmbUcoVKF1oeKumeSINcDOzhwr6rIN4u6Z1I6n32Eg2A4QOlCy9bqKRM+BtwAdLJv00S4TOBOgYcVXaboMoGHBe4U4TJgGvsgyC5Brq+eOuHj6ULLVo5wKwqFzmQ+c3vX8dUnqa1xQR4Angds+rKB50HvR4lVT5lwUro9870VhUInB8lwEJqamkqpfPbfDf6pIEuAIgOnCLJE8E1L5jO3NzU1lfg7smrVqmL62dZ0Mp+5PJXP1hR1z7FGzBTUnoXas0q+0mlF3XNsKp+tSeVbr0gVssuamppKHCLDIViaX7stlc98HlOcrMKdwE4O3uuo3OHz25NS+cznl+bXbuMoVhQKnUvbWzanCrmWVCHXsnz9+hdWFAqdDDDDAEi1tb2cbs9eVz1lwgfV0CBwF8LvgLfYt7dQnlHhTlH5aPWUCSemCplvNOdyr3DUoDMMoKamplK6LftMMp+9NtWePTuVzx5PkRN9tj1d1Zyhas7w2fZ0f8l8MJXPHp8qZBvS7dnrkoXM6qamphJHlc3/AmFEOd1nX6AGAAAAAElFTkSuQmCC</image>
    <image id="15">iVBORw0KGgoAAAANSUhEUgAAAIAAAAASCAYAAACTkNaDAAAABHNCSVQICAgIfAhkiAAABiVJREFUaAXtwW+MFHcZwPHvM3vXosi10TRnCyYkVaCW7Oxy+5ulUH3TJd7OlNOaO6z6QqtJsURoTUyLSTWnjUU0xpb+IWdNmvDCmq4tVdjZW3olfVGB29nt7ex5Da0RqmCMlD+xATxwdx550YRGd+8KHrC0fD4WV8w4L2kyXsLJeQkn5yVNhjbhJU3GSzg5L+HkvKTJcIbFFTPKS5qMRhRVtV9V+zWi6NnOWi4xz3bWakRRVftVtV8jil7SZCzO8JIm4yWcnJdwcm4itYLLhJtIrfASTs5LODkvaTK0A5XVgMVZlqKbXNs8yCXi2eYHim4CLM6yUFlteUmT0Yiiqvaraj8qRc82PxoEizY1CJZrm4dQKapqv6r2a0TRS5oM7esh105t7unp6eQiGbj55quythlS+CEtWKisBizOEoXvl+LO830Ll8+hzWTT6a6SbV4AHgSEsyxUVnOpiQ4BEU3Jt7ob1kg2mbyOC6xvcbr7ZMfslwTuprkI0SGLVkQ/X591urQy3rOENuEmnZRMRgGwkjaVHwtGVOUuoE4zymcl6gh7EymXCyQbNyvrsaiq6K00V1eVu/JjwYiF6BAQ0dyihli7swnn/kGwuEQGwXJts55IdwELaC5CdIg2UKiVtljIKuAUzV1vqWx37dSvssnkdcyQvsXpbtc2T4vwe+DjNDeJaH+hVtrCGVZ+LBhBdZUgx2nuKlHdOBo3r6yM9yzhInOTTqpkO7uADUAnTQhyHNVV+bFghDaxPSxtVRVXlSM0JyDflKjjT65t1mfT6S7OUzad7nLj5nv1WPQG8HVaO2yJZv1q+Xe8w+IMv1Z+rtGQ5cB+WhDhloZYJS9hnuxbnO7mAvtcT8/1WdsMEekoaJrW9mvUWObXys/RZgq10k5LcYBxWrsG2CCT0YFs3PzCTTopQJie9CaMcW3zqExGBxAeBrpoRbQWU3G2V8sv8y4W7xj+42gt1hE5oDtoLabKPfVYtM9NmEdut2+ZywzLxtPzsnZqU6xu/VngbsCiBYXi1afE+OOVcdpUfjzYd7J+chmiW5halwj3EWng2uavWds849nOA148dacbN71u3PS68dSXXdusd23zG9c2ByylBKwDupja0/Xo9LJttdJ+/ovFu2yrVA77YblXhNXASVr7MMq9EfW/uHHzopdwBnp6ejo5TwMDAzEvaTKubZ4VifYJshb4EK1NCrI+HQbu1r2lI7S5lycmjvvV8tciUQ/4O9ObJ3Cnoj9RkWcQCggFRH4NbAC+BMxleodU5A4/DL6xo1Y7QRMW/0vz1eCXRNFSYIypxRAyqvpsd916K2ub57Nxc09vwpi+hcvn0ELfwuVzehPGeAmzxrVTW0+88eZRjXgRGAA6mYLCqw1I5cPSxkGIuIwMV8u+WnVbhM1AnQvn34I8fvUp+XShWnqBKVi04I9XxmcvmG8UXQscY3rXCNwhwpOWUqrPOv22a5uDbjz1mms7e1zb2ePGU6+5tjlYn3X6bUspqfIEyBeALqZ3VJU1H1kw3ymGwQSXqcLY2Fv5arCmAQmFrUDEzGmIyG9jURTPh6W1W/eWjjANiynkcrlGISw/XtfORSJsBk5zbuYichNoGjSNyE3AXM7NKeCJWEe0sFALNudyuQbvA8UwmCiEwRcl4lOqPAIc4vz9Q+DnkcQ+ma+WBraNV/byHlm8Bztquw7lq8EaVetGRR8DJrnw/oXwqEXHjX4YfHtbpXKY96H8eLCvUAu+M3vB/Bsios+A/hTYCRyjtaPAToWNKnqrEwY35MPgu8PVPW9yjizOQaE2erAQltfFOqJPoNwLVJlhCq8Ksq5R75jnV4P7toe7/8YHQC6XawyHlVf8sPyAHwa3+WHw0bp2dkeqi9BoKRotjVQX1bWz2w+Dj/lhcFshDNYXquU/DELEebI4D9sqlcN+Ldjkh0GSKIoLsl7gJeAU524SZQTR+xuwuBAGPfmw9FhxYvdRPuB21HYdGq6VX/drlVG/VhkdrpVf31HbdYgZZPF/8scr4/mwtDEfBpmT/5x9raJLEPmqiDwsylNATqGoUARyojylqj9G9SsIST1x7Fq/Fqzwq+WfFcNggisuqv8ADjvBvbeCmsEAAAAASUVORK5CYII=</image>
    <image id="16">iVBORw0KGgoAAAANSUhEUgAAAHYAAAANCAYAAAB8QpoTAAAABHNCSVQICAgIfAhkiAAABGFJREFUWAntwX9olHUcB/D353vn+kUhp+UPzJG1aoIFUykFJcXd95RoIP2Y/jnvnkfm3D3PKWRB9QyCoq2750w773lO/wiiSYFmMJ/vNRlGJZkKidYsNUZp5vLQ6Ies3feTfwRZuK0cWs69XgKj/jOdvjth52b3PuVnZyo/s1D5mYU7ffeBIJ+Z1OU4YQyDwKirIiikI0E+uzzIZzcUPbdL+e4PZcYpUUY3mPeBaReYdgnGZ0R0sm/y2L6i5x5WXnZzMZ+JFzdlq/AvCFymrnzbeLXJnR94bkJ5mdbAc99VXvYD5bn7lOd+rvLuscDLHlGe+5HyMtuV5xYCz30+8LN1Hf76KbgOBIV0JMi7a5Tv7iYtThPxm0S8ioFHwBiHwRED0wFuYCKfBX9Z9Ny9Qd5t6sq3jccQBP4h9UbrLcrLLA687KvKyx7so/BpCOwmwANoLQGPATwPwEwA1SBMI/C9AOYCVAdgBQEtxLw9xPob5bmnlOe+F3jZlUE+MwkjTFBIR4SmA0RoA2M+gBCGiYHZRHitj8InlOdu6vDXT8EABAbhOI5433Nl0ctsxfkxZwDqIHAK4BkACMMzAcCjBM4R0bfKdz9WXnZtUEhHMAKQFvUMqsSVUQHADLH+SvluVuVa78DfCFxCkM9MUvmMM2fy2K81EDDoSQA34MoRYMwBuFVoOhAU0hFcH34B8AWA/QB1AugC4xCA7wFoDO1GMJo5NOaw8t2ncBGBi3T67gTluWkiOgaiFwBMxVXGoErSoh7XOBa6ncA9+KujADIEWspCV+05efZWaVjTpWHNkkayVhrWQmlaM6RhTRR8PiKAGIgcgPZiEASMB6Ndedm3O7asvx0XCFzQuWHDuKLvtpUZxwHYAG7C0DSAgwDawdxCxMu15rkgmqVDuD8U5rvBoWrBNI9AS8HcCOB1AJ8A+BUjXCyeKmnBNWBuJOImcKhaGlaVNKxU1Ehui8VTRx3H0RhArbnuXK1hKZlItkgj+RA4VA3QSwBKGBA/Hu4vfxoU0hERFNIRXfHbfmasAXAzBkM4BdAWgJaVw2KiNKwHpWEtk6btRBP2W4tX2ntkIrl/8QrryKIG+7g0V3fXmskPo0ZymzTtnDSsVdKwHq44efY20no2gBfBOISLELiHhW7HCBCLp0rStHPRhL1Rmqu7MQzSXN0tjeSzgs9PA3MLgB9xCQyqJC3qBWlRz6BKDKyfgR0E1FWcOHunNJIrpJFsX9LQ3IvLtMBx+qMrU/ukYT0nTWsGC11FxE1gbtSCa2LxVAmjLqnWXHdOmrZTDot7wNiKAQgM7CcQXmbmqTHDqosa1o4FjtOPKyAWTx2NJuyN0rRzsXiqhFFDWtLQ3CtNqx7ETwDoxR8I3MNCtwsWup3APfjTzwx+pRwW02TCeiZm2t9h1P+WTNjvhPrC1WBuBHOjFlwTi6dKIhZPlbTgGjA3grmxHBZ3xQz76SUNzb0YdU1Y1NR0Rpp2Tpp2LhZPlXDB7+FN9K3DD93qAAAAAElFTkSuQmCC</image>
    <image id="17">iVBORw0KGgoAAAANSUhEUgAAACoAAAARCAYAAACrfj41AAAABHNCSVQICAgIfAhkiAAABOdJREFUSA3NwX1MlHUAwPHv73d63AvXAYeCUiDmS+m4hwuegxpzVkTyHK71gv2RNFZhbb38k7W2bL2v961WkhXOljU3YatlcE7cxKyFHMZLQcvMlLK3EwE58IDnnl/+odvFtKQ/qs9H8h9bXVTkCl1Revkqv35tyB+809D05wxN325o+peGpg8Zfv2ooQWrpKEFqwy/ftTQ9HFDCx4xtGC7oek7Qlpws+EPvmho+gbDrz9gFOq1ocJgdWVBcWUooJeHAnq54S8qCRWUFIUKSooq/SWloYBeHgro5aGAXh4qDFaHNH1tqFBfF/Lr6yv9xc8YWvGbhqY3VWr6npCmf21o+lDClGMqkeiXgt1KqAbgEaAaCABpCHJBbZKgNiHIBZyg8kCVAFUKdQdCPQQ8jeA1FFuUUtuFFC3KolVZtCJku5JWp5JWpxDWF8qiVVm0KotWpdR2BVuV4i0leEkI8SiIe4CbBaxUsBxI48JYEkWC/zmB2CgR6lX+QzYhSLPNJtfupMDpwSFtJFPws5yVeF26zVMbgYMksQtJxUWZlHsyKUvNIOhKQ3N5WOZI5dIUF/l2F/l2F/NnO5g3O4V5s1PIsTvIt7vIt7vIt7u43JFKgdPDFS4vV7rTWenxYXjncnNaNmszcrh7Ti4PZi3k0exFPDB3AbW+i1mU4iZuJUgmUE/tOHBgXDb29U0qxXqSTCqLqDnFVanpXOPxsco7hxu82dySPo/bMnKo8eVQ48vhrsxLqMvMpS4zlzt9l1Djy6HGl0ONL4fq9HncmJZNlXcu112UyYrUDIpdXpY7PSxMcZE1KwW3tHHWoDlF+GSUaTrG01M3c5rktHBvZAfwLkm6xkfYOzrIvyFmmXxw4ifiVoIk45ZSt7e1tZmcJjnDVBP3Cegjyd7YCfaODnI+DrebrPw8FusBClaWEai4Gn11BfrqCgIVV1OwsozFeoCs/DwcbjfnMpIw2Tp4jOGEyZ8I9fDO3s5vOUNyxq7e3jFLyjXAEEn2xk7QNPQLcWVxVorTyWVX6WjlK1jgX0bG/GxcXg92pwMpbUhpw+504PJ6yJifzQL/MrTyFSwtLcbucnDWwOQpGo4PEDUn+TPxVkt350aSSJKEu/b3W4LrgWGS9MdjvHN8gP5ToyhgSWkR3jmZzFRa1hyWlhQTtxLsOhll6+AxxqwEyYQQTe4lefcyjWSand2RiERdDwyRZMicomn4VzYfHyBuWfxTsYTJG9GjtI8Nk0CRTAjRZMVOrG1sbEwwjeQcPunp7LApUQREmObnqQke/ORDun4cYKY6fzzCw80fMW4lmMYCHmvu7lgTPnRognOQnMeO3o4f3OZ4mYBXgCmS/B47yYbmj1i37T3q97Wx7/vvODwYJRobZcI0mTBNorFRDg9G+fTQQer37WHdtvd4vPljorFRpjmsLFXV0hN5BlCch+QvNPb1TTb3RNYjzcUK3gYSJDk2MkxzXy/Pt4a5v3Ebte9v4aaGem5qqKf2/S3c37iNF3bvpLnvK46NDDPNGEI8OT7iXh7+qjPM35BcgJaurqPhnsjdwmYrUEo9i+B7/rnPUaJOOeT8lu6OJ9qOtMW5AJIZaP6y/Ztwb+eGlu7IIilFIUrUoagXiM+Ag8BvQByIA78A/aD2KMHLwK22WVZeS0+krKW3oyG8f/9JZuAPfWLp0rTxJhcAAAAASUVORK5CYII=</image>
    <image id="18">iVBORw0KGgoAAAANSUhEUgAAABkAAAAeCAYAAADZ7LXbAAAABHNCSVQICAgIfAhkiAAAA11JREFUSA29wW9MlHUAwPHv73cETgvDmTQrdZTZlO5hdQ9ntIlaIfdcsvXH2XxTrRdS60VrVvNFy6IXaKsXuUl/tnyV5dBSgQcnpsuwxh23+8OfkYTOMTAMwlTgoOP5xdqjPLsddNh2n49kFv6H9QKjqHib4S7eY2j6fkPTjxmafsLQ9G/9Rfo+v1b8jl/zbvB5vbnMQpJkk6avMTTPbkPTe5WkB6W+Rqi3gJeAzcBTwFaleFWhqhXWKRG3hg1NP+vTPK9XFHrzSSKx+Yo8j/s0/bQL2kG8DdxL+iRQIhB7Ey6rz6fp35QXet3YZEWhN9/QPPVCiWYB60khS0rumr+AFXcuYtWiJdxzey53ZOcwA5eAF6TLiviK9KNl7pIlMpE1uQeEnyTLc/PYtuYRqkrL2f/0VvaWPUP1eoP315Xx8ZMVfGlsoab8WXasLWVTwSoW5swjiRCKiiw58ZFEiRwcvEuXUb3Bz+6NfipWrmZl3mJuky5SyZs3H8/d9/GyW6fG9xw7H9vI6sX5OCklsiWoBhzWLStgxcI85koi0PKX4rv/IZyEEHUyWyTqgL+xNfde4P84ffE3HMZVjqiXRyKRK6BOYAv293IlPsatGBi5RnigH4f6xpaWq5J/yc+wJZSF2dPFrfju13aUUtxk8SlTJFMWPLi8ETiP7XhPF0Njo8xFz/AgZ3rPc5MgZLYFzzBFMqW2tnZSwHvYJqxJPg//glKKdMQTCfaFfkYpxTS1E5vEpkeDB4AwttjlSxzp7uC/TEwm+CTwI33Xr+Jw2Iy0NmGT2HaBhWW9CMSxHeyM8P25dpRSpPLH6HWqmk8Su3yJaeKiK8uqxEHiYLaF2pTiTRwOdkaoOnuSzqEBbvh95BoHOsLs+KGe7uFBHEaQPF8XCg3iIEnSGAvWAO/i0Dk4wAc/NbG98RCvHT/MG01HOdbdwfhkghuUYghlPWGGA60kkaRgRoMfCsF2YBSHv8bj/BkfI5lANAshSsxYqIUUJDNoiAS/cFnWo0KIQ4BFam0K9YoeDZSa0cA5ZiCZRV1bqKshEtjiUuIBkilrrRkNuhujrV/tAotZSNJQFwtcIIkZC7WQJkkGSDJAkgGSDJBkgCQDJBkgyQBJ+vqY1sccSNImKhX0K+gHUckc/AOfNUNmhbm2aQAAAABJRU5ErkJggg==</image>
    <image id="19">iVBORw0KGgoAAAANSUhEUgAAADsAAAC0CAYAAAAqw1S+AAAABHNCSVQICAgIfAhkiAAAFVxJREFUeAHVwQl8VeWd8PHf8z/nLkmAkMsSUaGoUCAUAiWkMvp28HVaWbStH0dHsdTqaG0pVXGaajdFp1ZfUdHS0mqpG9SloCiSIBYVxWIgbAEBCWETRAloCCR3Pec8Ez/QTt7n5pJ7EeX0+xU+AxcPLO924fDyUeOHlV81trRs8vjS8lvGl5bfMra0bPL4YeVXXTi8fNQFg0dF+JwJJ8DYfv1C44aWXTJu2Mg/jhs2sj4R0gc8Ty/XWj+uUDM0+h6NvkehZmitH/c8vdyynY/Gl5ZvHT905CMXlpZfPLZfvxCfMeFTGD9k5JnjS8tnqIKiD1BqHppr0ZxFljS6n1Zc56GfVwVFe8eXls+4aGj5GXxGhONwYemo08YNK3tCC1s0ejJQxKcX0ejJrtJ140pHPnbBiBG9OMGEHEwFGTus7CYPZzNafQewOfFs4LuWI++OGzryBkBxgghZGjt8eI8VpSOrlFbTgc4cgxYhVtyTxpKB7Bs5gr3nnM3ec85m38gRNA4aQKy4J1qEDnRB8dC4YSMrLxoxojsngJCFi4aMGKhce5WCC8jADQU5UDqELRMuZU3FTWy4/hq2/vu32DX2a+w5fzR7zh/NrrFfY+ulF7Ph+mtYU3ETdZf/OwdKv4QXDJKRZqzrWKsuGjJiIJ+S0IFxw8vLXJFlKPrQDqcgn93/dh7rbprM9m+Op6nfWbihIB1xQ0EOfrEf2795IWun/JA954/Gyc+nffoLrsiyccPLy/gUhGMY/+WzB+HpRUB3DFop9o0cQe3k6/ngX76CGwpyvNxQiL3nnM36yd9jX9mX0UrRju54etGYoWUDOE5CBmOHD++hHfdloDsGpyCfuisvY9fYr+GGQpwoTjjMrnFfp27CZTj5+bSjuyj18sUDy7txHIR2TAXBs2ej6IMhUdSVjddMpOnMM/isNJ11Bu9cexXxSBHt6JsI69mAIkdCO1YMK7tBwQUY4pEiNl09kURREZ+1ZNdCNn/32yQiRaTRjB1bWvZDciQYLiwddZrS6k4MTkE+W759OalOBXxeUp0KeHfCZTj5+ZgU6lfjBo88hRwIBlc7dwGdaUMrxbaLv0GiayGft0SkiG3fHA9KYShUtrqLHAhtXDS0/AyluBJDQ9mXaTqzLydLU/+zaBgxDJNGTxwz7Oy+ZElow1X6vwCbNlKdCtjzf7/KybbnvH/Fyc/HEFDauZksCUddOnhwUGsux/Dh2eW4oRAnm5MX5oOvlGFSqCvH9usXIgvCUS1W3kVK0Y02vGCQhhHD8YuG8hF4gQCGiOrUdQxZEP5OMRbDx4MG4IaC+IUbCvHxwC+SRjOGLAh/p9RoDB8NHojfNJYMJJ06nywIrS4eWN4NzVm0oUVo7t0bvznUtw9aBEP/8UPOLaIDQqtkWA/AEO/RHTcUxG/cUIh4twgmT6UG0AGhldb6LAzxbhH8Kta9G2nEO4sOCJ/QqghDsnMn/CrVqRMmhe5KB4QjCjC4gQB+5YaCpPFUFzogfEKRj8ELBPhnokQJHRBaKcjD4Nk2fmUlk5i0p5vpgNBKQxiDti38ykqmMClUMx0QWilUHgY3EMCvJJnE5CndTAeEVlrrMAZt2/iVlUxhEqWa6YDwCUUYg7Ys/EpSSUwKr4UOCJ9Q5GFwAzZ+JckUJk9JMx0QPqF1GIO2A/iVlUxishy3mQ4IrbRWYQzatvArSSYxOcpupgNCK6XIw+DaNn5lJVOYQpJopgPCEWEM2rbxK0mlMO22rBY6IBwRxuDaNn5kJZIoz8MQXb16dYoOCEfkYdC2jR/ZiTjtaCQLwhFhDNq28CMrFqcdjWRBOCKMwbVt/MiOxUmj+JgsyFQQIEhbSqEtCz+yYzHSeKqRLMjqESPCgKINz7JAKfzIiidIo3QjWRDLdYMYPNvGr6x4nHSqkSyIa1k2Bq0UfhWIx0mnPyYLkkiFBIMShV9ZsRhplG4kC6ICCQuDVoJfWfEEJo06SBZEUraFQYvCr+yWKCbl8RFZEGUlLQxaCX4VjEYxWXgNZEGUY1uYROFXdksLJge7gSyIssTCoJXCl7TGjsZIE/1oP1kQ5ToWBi2CHwVicZTnYWhaVF+fIAuSFLEwKYUf2dEo7WggS6JcsTCJwo/slhbasZ8sibJcC4NWgh8FWqKk0w1kSZSIhUErhR8FolFMGtVAlgTXtTBoEfzIbomSRuv9ZEnEsgSDVgo/sluimBRqP1kSx3MtDEoEPwpGo6TTDWRJlIiFQSuFH9ktUUzKUvvJkigHTRqNH9ktLZjclDSQJdGWdjEoT+NHdksUk2ivgSwJnuVi0h5+o7TGjscx6GiPggNkSbR4LgblafzGbomitKYtrfl46dKlDlmSgOe5mLTGb+yWKCaFbiAHoi3LxaA8D78JRKOkUeoAORDtei4mrfGbQEsL7WggB4JtuxiU5+E3djRGOr2fHIh2PReD0hq/CUSjmBRqPzkQ7bouBqU1fmNHo6RT+8mBaDvgYlCeh98EWqKYPHQDORDPcV1MWuM3djRKGq32kwMJBxwXk6fxG7sliklpdz85EFJBF4PSHn4TiMUwuUEOkAPRIcfFoDyN31ixOCZpavqYHIiXzHMxeR5+IskkyvMwRBfV1yfIgUgwlsAgjoOf2LE47WgkRzJi9eo4oGlDXBe0xi+seByTgoPkSKaCByRpS2uU6+EXdjxBOtVIjoQjYhgsJ4Vf2PE4Jo0+SI6EI2IYlOPgF1Y8QTsOkiPhiBgGSabwCyuRoB1N5Eg4Io5BXBe/EMchnW4hR8InFDEM4jj4hTgOJo2KkyOhldIqhkFSDn4hrksarRPkSGil0TEM4jj4hUqlMCklcXIktNKKGAZJpfAL5XqkUV6CHAmtlCaGQTkOfiFOCpPyJE6OhCNiGMRx8AtxXNIonSBHQiuliGGQlINvaI1JK+WRI6GV1jqGQRwHv9CWRTodJEdCK62JYRDHwS88y8KkIEiOhFai5DAGOxbDL7RlYdLoADkSPqE5gMFqieIX2rJIowmSI6GVFu8AhmA0hl94lmBSSJAcCa0Uaj8GKxbDNywLk4cOkiOhldbqAIZASwt+4QUCmJRWncmR0Ep5wf0Y7FgMv3DCIdIoL0KOhFaVG946CKRow0okUY6LHzh5eZg0KkKOhCM08BGGQDSKHzh5eZiUJkKOhP91AIMdjeIHTl6YNIoIORL+Qe/HEIhG8QM3P492RMiR8A/qAAY7GsMPUuEw7ehGjoS/0+zHYLdE8QMvGMSzLAzhS0eNyiMHwt8pPsAQOnQIv3DzwphiUSLkQDhKa/UehmDTIfzCCYcxeV4yQg6Eo0Sp3RiChw7hF25+PiZtS4QcCEd5rvMehmDTYfwilRfGZHkqQg6Eozrp+G7Ao41AczPiuviBGw5j8jTdyIFw1NyNG5NAA20orQkcbsYPnLwwJi1EyIHw/3sPQ7DpEH7g5OVhUloXkQOhDaXUexhChw7hB25eGJOGCDkQ2tDaew9D4GATfpDKy8MkSkXIgdCGVuzGEDp8GD9w88KYtNYRciC0oTx2YwgdPIQfOOE82hEhB0IbSls7MYQaG/EDJz+PNJoIORDasJJ2HYZQ40GU53GyOXlhTEqpCDkQ2liw5W+HgQ9oQ3keocaDnAySShFqbKTT7j102bELlKItje40uu/oMFkSTIqtGE5dtpxey1fQc806uq9/h8imdyncvpMuu96jYO+HFOz9kIK9H9L5vT0U7thJ4Y6dFO7YSeGOnRTu2Enhjp0Ubt9BZNO7dK/dQPGqNZz6t2p6v/4mfRa/St+FL9Nv3gt88em5DHp0NqW/+T1ld99P2d33UzrjYUoem0P/vzwPWmPKL2oqJktCujoM3de/Q+8lr9N34cuc+cJC+s17gQFznmHgE08xeNbjDJ71OINnPc6gx+cwYPYzDJj9DANmP8OA2c8wYPYzDJj9DAPmPEu/eS9w5ouVfKHqFU5/dSm9li3nlBU19Fyzjsimd+m6dRud97xP6GATkkqRDfGsYrIkpNF1/BNxtSomS0K6Oj4nSikKunQmUtyDU/r0pu+gAZSUlzFq3Nf5+oT/4NIbfsC1U3/OlIemccdTjzLy30ZjUqhisiQYlNh1GIp6dOe3r1Xx4Msvcu+Lz3Ln049x25OPUDFzOhUzp1MxczoVM6dTMXM6FTOnUzFzOhUzp1MxczoVM6dTMXM6v3jsYe58+nHuffFZfrukkkf+toRHa97kt69VcX/l89z9/FPcPnsWFTOn8707f8kVN09m3HcmcM6FYxh6ztn0+WJ/uvc6FZMSismSYMhPHN4GOLRx8MBHWJZFYfcIPU47ld79+3FGySBKyssoKS+jpLyMkvIySsrLKCkvo6S8jJLyMkrKyygpL6OkvIyzhpTQu/9Z9DjtVAq6diEQCpGrLt2KMGmte5IlwTB348Ykil20obVm3+7dnGyFkQjtKCZLQvvqMOzbtZuTrUu3IkwaismS0L46DO/v2MXJ1iUSwaS0LiZLQns89Q6GPfXbONkKIxHSKFVMloR2uRsw7KnfzsnWqagQEcFQdOngwUGyILTDIfUO4NHG/vf3Em+JcjKJCJ26dsGgYnaXHmRBaMcr69e3oNhBG1pr9u7YycnWJdINk9LJYrIgZKL1Bgx76rfzeYpHo+zbs4ettRtYs3QZr82bTyIWw+RoVUwWhAwUagOG6sV/ZXnlYmqWvM471TVsWb2WnZu3sHPzFnZu3kLd2vVsWrmKTStXsWnlKjatXMWmlavYtHIVG1fUULPkdd5auIjX5s2n6ok/89zMP/LU/TN4/K5pzLz1Nh686Sf86urvU/GNy7j+3K/xg69ewK3fuoJf/+ckZvz4Z8y+5wH2v78XkyiZPGZo2QA6IGSi1AYMm2vW8Mfbf8XMW2/j/sk3c8/1N3DHxGu5Y+K13DHxWu6+7odMmzSFaZOmMG3SFKZNmsK0SVOYNmkK9/3wZmbeeht/mvprZt/zAHNn/IGFjz7JX5/+C2/MX0DNktepfetttm3YyIG9H5CMx8mWVnqcKLV+XOnIuy8dNSqPDIQMxHU38M8lCNzaHHXeGjd8+Bdoh5BBeOCZW4E4PhHKC9HrtFMYUDKQUChMJgq+jGevGDO0bAAGIYO5c+e6GjZh6FxYSH5BPnbQJheWbZOXn0/3nj3o/YXe9B/Yn2EjhzPqq//C6K+fx5hvjeOSKy/l29/7Djf8dAq3TbuD+2c9xGMvPMn8N17i+dcXMOu5J3jg0Yd44qU5XHntt+ka6UoGxaLUkrFDv3I6bQjHotmA4Yqrr2Duq/N58c1KKqsXU1m9mMrqxVRWL6ayejGV1YuprF5MZfViKqsXU1m9mMrqxSx4q5J5r83niQVz+MOzs3jw8d9y14x7+MW9t1Nx56386NYbueZH13LFNVdywTfH8JX/czYDvzSQnqcUEwwFaatzl85MuHYij82fw8TrryIYCtKO05Vyn5wKwlHCMYhSLgatNH4RDAW4/OoJPDDrIXqeUkw6dd7K0rLrOEo4Bk/rQRhO6306fnNG/zO55/fT6NajG+nUz8f26xeilXAMSjEIQ5++ffCj4l7FVNx5K0oEQ28Kir5FKyGDC0aM6AV0pY1QOETPU3riV0OGD+Xc887FpOASWgkZ2K6cgeG03qejRPCz8ZdcSDvOpZWQiaf7YOjZqxi/Kyn9EoFgEEOv8UPOLRIy8ET6YOjZqyd+Z1kW3Xt2x+RaTqGQgWh6Y+jRswf/DDzPw6SclCVkoNE9MXTr0Q2/SyZSfLT/IwzaDvGBkIkmgqFzly74Xe2qtTipFIY9L61eHRUy0IoIhk6FnfG7F555nna8SishAwVFGDp37oSfvfLSYtbVrMWklJpHKyGzIIZQOIRfvfXaMn537wza8W7lupVVtBIyszGIWPjN4aZDzLj7Qe75+V04qRQmT+n/AjSthAy0xsZgWYKfHD50mBuumszLLy5Ca006/aeX162q4ighBxqNn7z516U0fLiPdmmWFDixSbQhZKCgBUM8FsdPmg83k8GzBQX2N+Zu3JikDSETRTOGeCyBn+Tl5dGO56pqa66Y+/bbMQxCZs0Yoi0t+Ek4Pw+TQjUBmnYIGWjFhxgONBzAT8LhECYPnU8GQgZKsxtDw4cN+Ek0GsMkmsNkIGSgULsx7Nv7IX7S0tyMyROayEDIQEEdhm1b6vGTQ41NpPF0IxkIGXiSWoNhR/12PM/DL3Zu30k62UMGQgZVa9fuAg7QRjwWZ1tdPX6xbUs9JqXdtWQgHFs1hhXLVuAHe3e/T+NHjRji0W6dN5OBcEyqEkP1m8vxg7deW0Y7Vi9dutQhA+EYtFYLAU0bO7Zup25zHSeT1po3/roUk4b5HINwDIvWr9gDrMCwcO6LnEw1f1vJzvodGLQSZx7HIHRIz8TwxitL2b1zNyeD53n8edZs0iiWVa1du4tjEDqgWw7+BdhPG47jMOs3D3MyzH/6Oerf3YpJafVrOiB0YFF9fUIrdR+GVctrqHq+ks9T3aYtzHnkCdKpFZW1KxfTASEbzR8/hGIbhkce/AObN2zi8/D+e+8z9ebbSCZSGFwRppAFIQuL6usTytM3Y0glk/zypp+xcd07fJa2bHyXn3z/ZpoOHsSk4b6Fa1e+TRaELFWuX7VAo2dgiLXE+MWNP2XhvAVorTmRtOexcN4Cbp1UwcGPD5JGs4qWxtvJkpCDTk7sx0A1hmQiye/v+x2/uOGn1G2u40TYvGETt/yggt/f9zuSiSQmhap3CIxfVF+fIEtCDuZu3Ji0bO8iYC3tWFezlilX/4hf3vhTllS+QvPhZnKRiCd4ffFr/GzyLfz4uilsrH2HDHbi6QteWb+8gRwIOXpp9eoDygudD2oFGaxZsYbp/30/E8ZcxuSJ3+eBO6fx/FPPUf3mcurf3cqeXXvYtX0Xmzds4o1XXmfOI0/ys8m3cPkFl3Df7f+P2lXryEytsF05u3JDzXZyJByHyg1vNUab8kcDvwE0Gbiuy46tO3i1agl/+s0j/PdP7uDG707m+v/4TyZN+B4/vm4K9952D08/+mdqV60jmUhxDB7wu4J867wF76zYx3EQjtPSnUvjVbU1NyrUWGArn61NeJxXVVszee7bb8c4TsKnVFm7cnG0qKBEa3UVsJUTaxNKXVleWzOkakPNm3xKwgmwdOlSZ9H6lU9W1dYM0FpGacV9ClXPcdCwF9TDSnFOVW3N4Kp1K5+aCh4ngHBi6UXrV1QvWldTUVm7sr/yQhGt1fmgbwb1sIJXUawGtgCbtOZt4CWtuA+trlOWVbKotua0qtqV369cV7OcE+x/ALUjBuRIl12yAAAAAElFTkSuQmCC</image>
  </images>
</mechwright>
